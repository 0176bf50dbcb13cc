import type { ControlAdapter } from './control-adapter';
import { type Host, originalEvent, tags, write } from './primeng-host';
import { send } from './send';

interface InputNumber extends Host {
  readonly numberFormat: Intl.NumberFormat;
  handleOnInput(event: Event, text: string, value: unknown): void;
}

export const number: ControlAdapter = {
  selector: tags('input-number'),
  read({ element, accessor, input }) {
    const host = accessor as InputNumber;
    // Without one of these, it ignores the decimal key.
    const hasFraction = ['maxFractionDigits', 'minFractionDigits', 'currency'].some(input);
    const digits = hasFraction ? host.numberFormat.resolvedOptions().maximumFractionDigits : 0;
    return {
      kind: 'number',
      clearable: input('allowEmpty') !== false,
      min: input('min') as number | undefined,
      max: input('max') as number | undefined,
      refuse: (value) =>
        typeof value === 'number' && Number(value.toFixed(digits)) !== value
          ? `must have at most ${digits} decimal places`
          : undefined,
      enter: (value) =>
        host.handleOnInput(originalEvent(), element.querySelector('input')!.value, value),
    };
  },
};

/** The text as the mask shows it and as it was typed, unless it does not fill the mask. */
function fit(mask: string, letter: string, text: string): [string, string] | undefined {
  const slots: Record<string, string> = { 9: '[0-9]', a: letter, '*': `${letter}|[0-9]` };
  const rest = Array.from(text.replace(/[^\p{L}\p{N}]/gu, ''));
  let [shown, typed, literals, isOptional] = ['', '', '', false];
  for (const token of mask) {
    if (token === '?') {
      isOptional = true;
    } else if (!slots[token]) {
      literals += token;
      if (rest[0] === token) rest.shift();
    } else {
      const key = rest.shift();
      if (key === undefined) return isOptional ? [shown, typed] : undefined;
      if (!new RegExp(slots[token]).test(key)) return undefined;
      [shown, typed, literals] = [shown + literals + key, typed + key, ''];
    }
  }
  return rest.length ? undefined : [shown + literals, typed];
}

export const mask: ControlAdapter = {
  selector: `${tags('input-mask')}, input`,
  matches: ({ element, input }) => element.localName !== 'input' || input('slotChar') !== undefined,
  read({ element, accessor, input, emit }) {
    const isDirective = element instanceof HTMLInputElement;
    const pattern = input(isDirective ? 'pInputMask' : 'mask') as string | undefined;
    if (!pattern) return { kind: 'text' };
    const fitted = (text: unknown): [string, string] | undefined =>
      text ? fit(pattern, input('characterPattern') as string, text as string) : ['', ''];
    const format = `the mask ${pattern}, where "9" is a digit, "a" a letter and "*" either`;
    return {
      kind: 'text',
      format,
      refuse: (text) => (fitted(text) ? undefined : `must fill ${format}`),
      toModel: (text) => fitted(text)?.[input('unmask') ? 1 : 0],
      enter(value) {
        if (isDirective) {
          element.value = value as string;
          send(element, 'input');
          emit('onUnmaskedChange', fitted(value)?.[1]);
        } else {
          write(accessor as Host, value);
        }
        if (value) emit(isDirective ? 'onCompleteEvent' : 'onComplete');
      },
    };
  },
};

export const keyFilter: ControlAdapter = {
  selector: '[pKeyFilter]',
  read({ element, input }) {
    const allowed = input('regex') as RegExp;
    // It tests the whole text after each key.
    const canType = (text: string): boolean =>
      Array.from(text).every((_, index) => allowed.test(text.slice(0, index + 1)));
    return {
      kind: 'text',
      refuse: (text) =>
        input('pValidateOnly') || canType((text ?? '') as string)
          ? undefined
          : `must match ${allowed.source}`,
      enter(text) {
        (element as HTMLInputElement).value = (text ?? '') as string;
        send(element, 'input');
        send(element, 'change');
      },
    };
  },
};

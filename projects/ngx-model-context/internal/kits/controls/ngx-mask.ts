import type { ControlAdapter } from './control-adapter';
import { send } from './send';

interface MaskService {
  readonly hiddenInput: boolean;
  readonly prefix: string;
  readonly suffix: string;
  readonly thousandSeparator: string;
  readonly decimalMarker: string | string[];
  readonly maskExpression: string;
  applyMask(text: string, mask: string): string;
}

/** What the input would show. The service's base class only computes, and does it on a copy. */
function masked(service: MaskService, text: string, mask: string): string {
  const applier = Object.getPrototypeOf(Object.getPrototypeOf(service)) as MaskService;
  const copy = Object.assign(Object.create(applier), service, { prefix: '', suffix: '' });
  return applier.applyMask.call(copy, text, mask);
}

/** Whether every letter and digit got through. The mask may have added some of its own. */
function keeps(shown: string, text: string): boolean {
  let position = 0;
  const keys = text.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];
  return keys.every((key) => (position = shown.toLowerCase().indexOf(key, position) + 1));
}

const mask: ControlAdapter = {
  selector: 'input, textarea',
  matches: ({ input }) => input('dropSpecialCharacters') !== undefined,
  read({ element, input }) {
    const service = input('_maskService') as MaskService | undefined;
    if (!service) return undefined;
    const expression = (input('mask') ?? '') as string;
    const isNumber = /^(separator|percent)/.test(expression);
    const marker = [service.decimalMarker].flat().find((it) => it !== service.thousandSeparator)!;
    const textOf = (value: unknown): string =>
      typeof value === 'number' ? String(value).replace('.', marker) : ((value ?? '') as string);
    const numberOf = (shown: string): number =>
      Number(shown.replace(new RegExp(`[^-\\d${marker}]`, 'g'), '').replace(marker, '.'));
    const fits = (value: unknown): boolean =>
      expression.split('||').some((each) => {
        const bare = textOf(value).replace(service.prefix, '').replace(service.suffix, '');
        const shown = masked(service, bare, expression === each ? service.maskExpression : each);
        return isNumber ? numberOf(shown) === value : keeps(shown, bare);
      });
    const toNumber = (value: unknown): unknown => {
      if (typeof value !== 'string') return value;
      if (!value) return null;
      // Unless the model keeps the separators, its decimal marker is a point.
      return input('dropSpecialCharacters') === false ? numberOf(value) : Number(value);
    };
    return {
      kind: isNumber ? 'number' : 'text',
      clearable: isNumber,
      format: isNumber || !expression ? undefined : `the mask ${expression}`,
      secret: Boolean(input('hiddenInput') ?? service.hiddenInput),
      refuse: (value) =>
        !expression || value === null || fits(value)
          ? undefined
          : `does not fit the mask ${expression}`,
      toJson: isNumber ? toNumber : undefined,
      enter(value) {
        const field = element as HTMLInputElement;
        send(field, 'paste', { bubbles: false });
        field.value = textOf(value);
        send(field, 'input', { inputType: 'insertText' });
        send(field, 'change');
      },
    };
  },
};

/** ngx-mask. */
export const ADAPTERS: readonly ControlAdapter[] = [mask];

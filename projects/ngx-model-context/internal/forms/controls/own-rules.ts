import { partOf } from 'ngx-model-context/internal/kits/controls';
import { findAll } from 'ngx-model-context/internal/see';
import type { Control, Lock } from './control';

// What any control can say of itself, known or not, through its inputs, attributes and ARIA.

type Limits = Pick<Control, 'min' | 'max' | 'step' | 'maxLength'>;

const LOCKS = ['disabled', 'loading', 'readonly'] as const;
const VALUED = '[role=slider], [role=spinbutton]';

/** A true `disabled`, `loading` or `readonly` input. */
export function inputLock(
  element: HTMLElement,
  { ignoresReadonly = false } = {},
): Lock | undefined {
  return LOCKS.find(
    (lock) =>
      !(ignoresReadonly && lock === 'readonly') &&
      // An attribute without a value sets an input that has no transform to ''.
      inputsNamed(element, lock).some((value) => value === true || value === ''),
  );
}

/** The limits of a custom control. Those that it gives its native input count too. */
export function customLimits(element: HTMLElement, input?: HTMLInputElement): Limits {
  const valued = element.matches(VALUED) ? element : findAll(element, VALUED)[0];
  const native = input ? nativeLimits(input) : {};
  const read = (...names: string[]): number | Date | undefined =>
    [
      ...names.flatMap((name) => inputsNamed(element, name)),
      valued?.getAttribute(`aria-value${names[0]}`),
      element.getAttribute(names[0]),
    ]
      .map((value) => (value instanceof Date ? value : toNumber(value)))
      .find((value) => value !== undefined);

  // As on a plain number input, a step beside a box to type in moves only the arrows.
  const isTyped = input && input.type !== 'range';
  return {
    min: read('min', 'mindate') ?? native.min,
    max: read('max', 'maxdate') ?? native.max,
    step: (isTyped ? undefined : toNumber(read('step'))) ?? native.step,
    maxLength: toNumber(read('maxlength')) ?? native.maxLength,
  };
}

export function nativeLimits(input: HTMLInputElement): Limits {
  const [min, max, step] = ['min', 'max', 'step'].map((name) => input.getAttribute(name));
  if (input.type === 'range') {
    const by = step === 'any' ? undefined : (toNumber(step) ?? 1);
    return { min: toNumber(min) ?? 0, max: toNumber(max) ?? 100, step: by };
  }
  if (input.type === 'number') return { min: toNumber(min), max: toNumber(max) };
  if (/^(date|time|month|week)/.test(input.type)) return { min: min || null, max: max || null };
  return { maxLength: toNumber(input.getAttribute('maxlength')) };
}

/** The inputs of that name in any case: bare, after `is`, or after the tag's prefix, as `appMax`. */
function inputsNamed(element: HTMLElement, name: string): unknown[] {
  const part = partOf(element);
  const spellings = ['', 'is', element.localName.split('-')[0]].map((prefix) => prefix + name);
  const declared = [...part.inputs.keys()].filter((each) => spellings.includes(each.toLowerCase()));
  // A directive's inputs cannot be listed.
  return (part.component ? declared : [name]).map((each) => part.input(each));
}

function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

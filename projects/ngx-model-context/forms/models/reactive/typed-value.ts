import {
  type AbstractControl,
  CheckboxControlValueAccessor,
  DefaultValueAccessor,
  NumberValueAccessor,
  RadioControlValueAccessor,
  RangeValueAccessor,
  SelectControlValueAccessor,
  SelectMultipleControlValueAccessor,
} from '@angular/forms';
import type { Control } from '../field';

const TYPED = [DefaultValueAccessor, NumberValueAccessor, RangeValueAccessor];
const CHOSEN = [SelectControlValueAccessor, SelectMultipleControlValueAccessor];
const TICKED = [CheckboxControlValueAccessor, RadioControlValueAccessor];

/** Whether it is a native element under one of Angular's own accessors. */
export function isNative({ accessor }: Control): boolean {
  return [...TYPED, ...CHOSEN, ...TICKED].some((type) => accessor?.constructor === type);
}

/**
 * A control's value as the user sees it. Under `updateOn: 'blur'` or `'submit'` Angular keeps what
 * was typed to itself, so it is read from native and Material controls.
 */
export function typedValue(control: AbstractControl, controls: readonly Control[]): unknown {
  const { value } = control;
  if (control.updateOn === 'change') return value;
  const edits = controls.map((each) => editIn(each, value));
  const edit = edits.find((each) => each !== undefined);
  return edit === undefined || isSameList(edit, value) ? value : edit;
}

/** `undefined` unless the control shows something other than it would for `value`. */
function editIn({ element, accessor }: Control, value: unknown): unknown {
  const input = element as HTMLInputElement;
  const held = accessor as { checked?: boolean; value?: unknown };
  const ticked = (checked: boolean): unknown => (checked === Boolean(value) ? undefined : checked);

  if (accessor instanceof RadioControlValueAccessor) return input.checked ? held.value : undefined;
  if (accessor instanceof CheckboxControlValueAccessor) return ticked(input.checked);
  if (element.localName.startsWith('mat-') || CHOSEN.some((type) => accessor instanceof type)) {
    return held.checked === undefined ? (held.value ?? undefined) : ticked(held.checked);
  }
  if (!TYPED.some((type) => accessor instanceof type)) return undefined;

  // An input shows some values in its own way: a timestamp as nothing, no colour as black.
  const untouched = Object.assign(input.cloneNode(), { value: value ?? '' });
  if (input.value === untouched.value) return undefined;
  if (accessor instanceof DefaultValueAccessor) return input.value;
  return input.value === '' ? null : Number(input.value);
}

function isSameList(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a)) return false;
  const other: unknown[] = Array.isArray(b) ? b : [];
  return a.length === other.length && a.every((item) => other.includes(item));
}

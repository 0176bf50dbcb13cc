import type { AbstractControl } from '@angular/forms';
import type { Binding } from '../field';

const mirrors = new WeakSet<object>();

/**
 * A control's value as the user sees it. Under `updateOn: 'blur'` or `'submit'` Angular keeps what
 * was typed to itself, so it is read from native controls, and from components
 * that have a `checked` or a `value`.
 */
export function typedValue(control: AbstractControl, bindings: readonly Binding[]): unknown {
  const { value } = control;
  if (control.updateOn === 'change') return value;
  const edits = bindings.map((each) => editIn(each, value));
  const edit = edits.find((each) => each !== undefined);
  return edit === undefined || isSameList(edit, value) ? value : edit;
}

/** `undefined` unless the control shows something other than it would for `value`. */
function editIn({ element, accessor, isNative }: Binding, value: unknown): unknown {
  const input = element as HTMLInputElement;
  const held = accessor as { checked?: boolean; value?: unknown };
  const ticked = (checked: boolean): unknown => (checked === Boolean(value) ? undefined : checked);

  if (element.localName.includes('-')) return editInComponent(Object(accessor), value);
  if (!isNative) return undefined;
  if (input.type === 'radio') return input.checked ? held.value : undefined;
  if (input.type === 'checkbox') return ticked(input.checked);
  if (element.localName === 'select') return held.value ?? undefined;

  // An input shows some values in its own way: a timestamp as nothing, no colour as black.
  const untouched = Object.assign(input.cloneNode(), { value: value ?? '' });
  if (input.value === untouched.value) return undefined;
  if (!['number', 'range'].includes(input.type)) return input.value;
  return input.value === '' ? null : Number(input.value);
}

/** A component's `value` may be its own idea of the model's, so it counts only once it has agreed. */
function editInComponent(held: { checked?: unknown; value?: unknown }, value: unknown): unknown {
  const shown = typeof held.checked === 'boolean' ? held.checked : (held.value ?? null);
  const isSame = shown === (typeof shown === 'boolean' ? Boolean(value) : (value ?? null));
  if (isSame || isSameList(shown, value)) mirrors.add(held);
  return !isSame && mirrors.has(held) ? (shown ?? undefined) : undefined;
}

function isSameList(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a)) return false;
  const other: unknown[] = Array.isArray(b) ? b : [];
  return a.length === other.length && a.every((item) => other.includes(item));
}

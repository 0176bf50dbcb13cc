import type { Control } from '../models/field';

/**
 * Puts a value into a native control and fires its `input` and `change` events, so that the app's
 * own handlers hear of it. It fires none where the control would read back as another value.
 */
export function typeInto(controls: readonly Control[], value: unknown): void {
  const control = controls.find((each) => show(each, value));
  for (const type of ['input', 'change']) {
    control?.element.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

function show({ element, accessor }: Control, value: unknown): boolean {
  const input = element as HTMLInputElement;
  const bound = accessor as { value?: unknown; writeValue(value: unknown): void } | undefined;
  if (element instanceof HTMLSelectElement) {
    if (bound) bound.writeValue(value);
    else if (!element.multiple) element.value = value as string;
    return element.multiple ? Boolean(bound) : element.selectedIndex >= 0;
  }
  if (!['input', 'textarea'].includes(element.localName)) return false;
  if (input.type === 'radio') {
    const isChosen = (bound?.value ?? input.value) === value;
    if (isChosen) input.checked = true;
    return isChosen;
  }
  if (input.type === 'checkbox') return (input.checked = Boolean(value)) === value;
  if (value instanceof Date && input.type === 'date' && !bound) {
    return Boolean((input.valueAsDate = value));
  }
  const type = ['number', 'range'].includes(input.type) ? 'number' : 'string';
  if (typeof value !== type) return false;
  input.value = String(value);
  return input.value === String(value);
}

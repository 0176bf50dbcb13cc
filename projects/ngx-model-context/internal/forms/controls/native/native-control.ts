import type { Binding, Field } from '../../models/field';
import type { Control, ControlContext, Entry } from '../control';
import { nativeLimits } from '../own-rules';
import { radioChooser, selectChooser } from './choosers';

/** A native element that Angular itself binds, or a set of such radios. */
export function nativeControl(
  field: Field,
  bindings: readonly Binding[],
  context: ControlContext,
): Control {
  const elements = bindings.map(({ element }) => element);
  const [{ element, accessor, isUnbound }] = bindings;
  const isSignalBound = !accessor && !isUnbound;
  const input = element as HTMLInputElement;
  const base = { isImmediate: true, elements };

  if (input.type === 'radio') {
    return { ...base, ...radioChooser(elements as HTMLInputElement[], context, bindings) };
  }
  if (element instanceof HTMLSelectElement) {
    const chooser = selectChooser(element, accessor);
    // Signal Forms would read one string from a multiple select.
    return {
      ...base,
      ...chooser,
      ...(element.multiple && isSignalBound && { entering: undefined }),
    };
  }
  if (input.type === 'checkbox') return { ...base, ...checkbox(input) };

  const isNumeric = ['number', 'range'].includes(input.type);
  return {
    ...base,
    ...nativeLimits(input),
    input,
    kind: !isSignalBound && isNumeric ? 'number' : undefined,
    givesText: !isSignalBound && !isNumeric,
    entering: (entry) => {
      const text = textOf(entry);
      if (text === undefined) return undefined;
      return (events) => {
        // Signal Forms read what is typed by the type that the model holds, and `null` as a number.
        if (isSignalBound && (field.value() ?? null) === null && entry.value !== null) {
          field.write(entry.value);
        }
        events.type(input, text);
      };
    },
  };
}

export function checkbox(
  input: HTMLInputElement,
): Pick<Control, 'kind' | 'input' | 'entering' | 'focusTarget'> {
  return {
    kind: 'boolean',
    focusTarget: null,
    input,
    entering: ({ value }) =>
      typeof value === 'boolean' && input.checked !== value
        ? (events) => events.press(input)
        : undefined,
  };
}

/** What a person would type. An option's label stands for an object, which cannot be typed. */
export function textOf({ json, value }: Entry): string | undefined {
  if (value === null) return '';
  const isTypable = ['string', 'number'].includes(typeof value) || value instanceof Date;
  return isTypable ? String(json) : undefined;
}

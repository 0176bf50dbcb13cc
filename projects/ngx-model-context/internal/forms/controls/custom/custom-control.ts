import { isSignal, type WritableSignal } from '@angular/core';
import { partOf } from 'ngx-model-context/internal/kits/controls';
import { inputsOf, isNativeControl, isVisible } from 'ngx-model-context/internal/see';
import type { Binding, Field } from '../../models/field';
import type { Control, ControlContext } from '../control';
import { radioChooser, selectChooser } from '../native/choosers';
import { checkbox, textOf } from '../native/native-control';
import { customLimits } from '../own-rules';
import { countButtons, hasPopup, isNamedAsChooser } from './chooser-signs';

/** A control that no adapter knows. */
export function customControl(
  field: Field,
  bindings: readonly Binding[],
  context: ControlContext,
): Control {
  const elements = bindings.map(({ element }) => element);
  const [element] = elements;
  const inputs = elements.flatMap(inputsOf) as HTMLInputElement[];
  const input = inputs.length === 1 ? inputs[0] : undefined;
  const held = field.value() ?? null;
  const base = { elements, ...customLimits(element, input) };

  const wrapped = wrappedControl(element, inputs, held, context);
  if (wrapped) return { ...base, isIndirect: true, ...wrapped };

  // Two buttons beside a number are a stepper, and more are harmless where the range is known.
  const allowed = typeof held !== 'number' ? 1 : typeof base.max === 'number' ? Infinity : 2;
  const isChooser =
    elements.length > 1 ||
    (typeof held !== 'boolean' &&
      (hasPopup(element) || isNamedAsChooser(element) || countButtons(element) > allowed));
  return { ...base, hidesChoices: isChooser, entering: throughModel(bindings[0]) };
}

/** How to go through the one ordinary native control in it, if that is all that it is. */
function wrappedControl(
  element: HTMLElement,
  inputs: readonly HTMLInputElement[],
  held: unknown,
  context: ControlContext,
): Partial<Control> | undefined {
  const [input] = inputs;
  if (!input || !inputs.every(isNativeControl)) return undefined;
  if (inputs.every(({ type }) => type === 'radio')) return radiosByLabel(inputs, context);
  if (inputs.length > 1 || hasPopup(element)) return undefined;
  if (input.type === 'checkbox') return Array.isArray(held) ? undefined : checkbox(input);
  if (input instanceof HTMLSelectElement) {
    const chooser = selectChooser(input);
    // Such ids belong to an inner `[ngValue]`, whose own binding is served.
    return chooser.options!.some(({ value }) => /^\d+: /.test(String(value))) ? undefined : chooser;
  }

  // Text that is typed into an unknown date box may be read as another day.
  const isMoment = /^(date|time|month|week)/.test(input.type);
  const holdsScalar = typeof held !== 'object' || held === null;
  const isOrdinary = isMoment || (holdsScalar && !isNamedAsChooser(element));
  if (!isOrdinary || (input !== element && !context.isFolded(input) && !isVisible(input)))
    return undefined;
  return {
    input,
    entering: (entry) => {
      const text = textOf(entry);
      return text === undefined ? undefined : (events) => events.typeKeys(input, text);
    },
  };
}

/** Where the radios' DOM values are all alike, such as "on", only their labels tell them apart. */
function radiosByLabel(
  radios: readonly HTMLInputElement[],
  context: ControlContext,
): Partial<Control> | undefined {
  const chooser = radioChooser(radios, context);
  const options = chooser.options!;
  const areDistinct = (key: 'value' | 'label'): boolean =>
    new Set(options.map((option) => option[key] || undefined)).size === options.length;
  if (areDistinct('value') && radios[0].hasAttribute('value')) return chooser;
  if (!areDistinct('label') || !options.every(({ label }) => label)) return undefined;
  return {
    kind: 'choice',
    focusTarget: null,
    options: options.map((option) => ({ ...option, value: option.label })),
    toJson: () => options[radios.findIndex(({ checked }) => checked)]?.label,
    entering: ({ value }) => {
      const radio = radios[options.findIndex(({ label }) => label === value)];
      return radio && ((events) => events.press(radio));
    },
  };
}

/** A Signal Forms `FormValueControl` has no accessor: a person's input sets its `model()`. */
function throughModel({ element, accessor }: Binding): Control['entering'] {
  const { value, checked } = (accessor ? {} : Object(partOf(element).component)) as Record<
    string,
    unknown
  >;
  const model = [value, checked].find(
    (each): each is WritableSignal<unknown> => isSignal(each) && 'set' in each,
  );
  return model && ((entry) => () => model.set(entry.value));
}

import { type ControlOption, textAround } from 'ngx-model-context/internal/kits/controls';
import type { Binding } from '../../models/field';
import type { Control, ControlContext } from '../control';
import { domLock } from '../usability';

type Chooser = Pick<
  Control,
  'kind' | 'options' | 'multiple' | 'entering' | 'toJson' | 'focusTarget'
>;

interface SelectAccessor {
  registerOnChange(listener: (value: unknown) => void): void;
  onChange(chosen: unknown): void;
}

const UNCHOOSABLE = 'option[disabled], optgroup[disabled], option[hidden], optgroup[hidden]';

/** `accessor` is Angular's own, which keeps `[ngValue]` options out of the DOM. */
export function selectChooser(select: HTMLSelectElement, accessor?: object): Chooser {
  const { multiple } = select;
  const elements = Array.from(select.options);
  const valueOf = accessor ? decoder(accessor, multiple) : ({ value }: HTMLOptionElement) => value;
  const options = elements.map((option): ControlOption => ({
    value: valueOf(option),
    label: option.getAttribute('label') || option.text,
    disabled: Boolean(option.closest(UNCHOOSABLE)),
    details: () => option.title,
    group: option.closest('optgroup')?.label,
  }));
  return {
    kind: 'choice',
    options,
    multiple,
    // The select's own `compareWith` cannot be read, but what it has selected can.
    toJson: (held) => {
      if (!accessor || typeof held !== 'object') return held;
      const selected = options.filter((_, index) => elements[index].selected);
      return multiple ? selected.map(({ value }) => value) : (selected[0]?.value ?? held);
    },
    entering: ({ value }) => {
      const wanted = new Set(multiple && Array.isArray(value) ? value : [value]);
      const chosen = elements.filter((_, index) => wanted.delete(options[index].value));
      if (wanted.size) return undefined;
      return (events) => {
        select.selectedIndex = -1;
        for (const option of chosen) option.selected = true;
        events.change(select);
      };
    },
  };
}

/** Asks a stand-in for the accessor what it would report, so that the form hears nothing. */
function decoder(accessor: object, multiple: boolean): (option: HTMLOptionElement) => unknown {
  const standIn: SelectAccessor = Object.create(accessor);
  let reported: unknown;
  standIn.registerOnChange((value) => (reported = multiple ? (value as unknown[])[0] : value));
  return (option) => {
    standIn.onChange(multiple ? { selectedOptions: [option] } : option.value);
    return reported;
  };
}

/** `bindings` are the radios' own, where Angular binds each. */
export function radioChooser(
  radios: readonly HTMLInputElement[],
  context: ControlContext,
  bindings: readonly Binding[] = [],
): Chooser {
  const options = radios.map((radio, index): ControlOption => {
    const bound = (bindings[index]?.accessor as { value?: unknown } | undefined)?.value;
    return {
      value: bound === undefined ? radio.value : bound,
      label: context.labels.nameOf(radio),
      details: () => textAround(radio),
      disabled: Boolean(domLock(radio, context)),
    };
  });
  return {
    kind: 'choice',
    options,
    // A press has its own focus.
    focusTarget: null,
    entering: ({ value }) => {
      const radio = radios.find((_, index) => options[index].value === value);
      return radio && ((events) => events.press(radio));
    },
  };
}

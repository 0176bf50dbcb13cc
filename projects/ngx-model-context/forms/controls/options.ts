import type { Control } from '../models/field';
import { type Labels, textOf } from './labels';
import { inputsOf, isUsable } from './usability';

const CHOOSER = '[role=combobox]:not(input), [role=listbox], [role=radiogroup]';

/** A choice that a control shows. */
export interface ShownOption {
  readonly value: unknown;
  readonly label: string;
  readonly disabled?: boolean;
}

export interface ShownOptions {
  /** `undefined` when the control has choices whose values cannot be read. */
  readonly options: readonly ShownOption[] | undefined;
  readonly multiple?: boolean;
}

interface MaterialOption {
  readonly value: unknown;
  readonly disabled: boolean;
  readonly viewValue?: string;
}

/** Material's controls that have choices, known without importing them. */
interface MaterialAccessor {
  readonly options?: { toArray?(): MaterialOption[] };
  readonly _radios?: { toArray(): MaterialOption[] };
  readonly _buttonToggles?: { toArray(): MaterialOption[] };
  readonly _chips?: { toArray(): MaterialOption[] };
  readonly autocomplete?: MaterialAccessor & { readonly requireSelection: boolean };
  readonly multiple?: boolean;
}

/** The choices of a field's controls, or `undefined` if they take free input. */
export function shownOptions(
  controls: readonly Control[],
  holdsText: boolean,
  labels: Labels,
): ShownOptions | undefined {
  const [first] = controls;
  if (!first) return undefined;
  const material = materialOptions(first);
  if (material) return material;

  // The inputs inside a custom control hold text, which says nothing of a model that does not.
  const inputs = controls.flatMap(({ element }) => inputsOf(element));
  const isCustom = inputs[0] !== first.element;
  if (!inputs.length || (isCustom && !holdsText)) {
    const isChooser = first.element.matches(CHOOSER) || first.element.querySelector(CHOOSER);
    return isChooser ? { options: undefined } : undefined;
  }

  if (inputs.every((input) => input.matches('[type=radio]'))) {
    const options = (inputs as HTMLInputElement[]).map((radio, index) => {
      const bound = isCustom ? undefined : (controls[index].accessor as { value?: unknown });
      const value = bound?.value === undefined ? radio.value : bound.value;
      return { value, label: labels.nameOf(radio), disabled: !isUsable(radio) };
    });
    return { options };
  }
  const isSelect = inputs[0].localName === 'select' && (!isCustom || inputs.length === 1);
  return isSelect
    ? selectOptions(inputs[0] as HTMLSelectElement, isCustom || Boolean(first.accessor))
    : undefined;
}

/** A closed select has no options in the DOM, and toggles keep their values out of it. */
export function materialOptions({ element, accessor }: Control): ShownOptions | undefined {
  const { options, _radios, _buttonToggles, _chips, autocomplete, multiple } = (accessor ??
    {}) as MaterialAccessor;
  // A chip grid and a plain autocomplete take free text.
  const chips = element.localName === 'mat-chip-listbox' ? _chips : undefined;
  const suggestions = autocomplete?.requireSelection ? autocomplete.options : undefined;
  const items = (options ?? _radios ?? _buttonToggles ?? chips ?? suggestions)?.toArray?.();
  if (!items) return undefined;

  const buttons = element.querySelectorAll<HTMLElement>(
    'mat-radio-button, mat-button-toggle, mat-chip-option',
  );
  const buttonLabel = (button: HTMLElement): string => {
    const named = button.querySelector('[aria-label]')?.getAttribute('aria-label');
    return textOf([button.querySelector('button') ?? button]) || named || '';
  };
  return {
    multiple,
    options: items.map(({ value, viewValue, disabled }, index) => {
      const button = buttons[index];
      return button
        ? { value, label: buttonLabel(button), disabled: disabled || !isUsable(button) }
        : { value, label: viewValue ?? '', disabled };
    }),
  };
}

/** Angular's accessors write `[ngValue]` as `1: Object`, and a multiple select's text as `1: 'a'`. */
function selectOptions(select: HTMLSelectElement, mayBeEncoded: boolean): ShownOptions {
  const { multiple } = select;
  const options: ShownOption[] = [];
  for (const option of Array.from(select.options)) {
    const encoded = mayBeEncoded ? /^\d+: (.*)$/s.exec(option.value)?.[1] : undefined;
    if (encoded === 'null' || encoded === 'undefined') continue;
    const value = encoded === undefined ? option.value : /^'(.*)'$/s.exec(encoded)?.[1];
    if (value === undefined || (encoded && !multiple)) return { options: undefined };
    const disabled = Boolean(
      option.closest('option[disabled], optgroup[disabled], option[hidden], optgroup[hidden]'),
    );
    options.push({ value, label: option.getAttribute('label') || option.text, disabled });
  }
  return { options, multiple };
}

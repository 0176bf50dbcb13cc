import { visibleText } from 'ngx-model-context/internal/see';
import { wrap } from 'ngx-model-context/internal/util';
import type { ControlAdapter, ControlDescription } from './control-adapter';
import { send } from './send';
import { textAround } from './shown-text';

type Compare = ControlDescription['compareWith'];

export interface MatOption {
  readonly value: unknown;
  readonly viewValue: string;
  readonly disabled: boolean;
  readonly selected: boolean;
  readonly group?: { readonly label: string } | null;
  deselect(emitEvent: boolean): void;
  _selectViaInteraction?(): void;
  _getHostElement?(): HTMLElement;
}

interface MatSelect {
  readonly options: Iterable<MatOption>;
  readonly multiple: boolean;
  readonly compareWith: Compare;
  focus(): void;
}

interface Button {
  readonly value: unknown;
  readonly disabled: boolean;
  readonly checked?: boolean;
  readonly selected?: boolean;
  readonly selectable?: boolean;
  toggleSelected?(isUserInput: boolean): void;
}

interface Choice {
  readonly value: unknown;
  readonly label: string;
  readonly disabled: boolean;
  readonly group?: string;
  details(): string;
  isOn(): boolean;
  press(): void;
}

/** Its own `viewValue` runs a title and the line under it together. */
export function labelOfOption(option: MatOption): string {
  const text = option._getHostElement?.().querySelector('.mdc-list-item__primary-text');
  return text?.firstElementChild ? visibleText(text) || option.viewValue : option.viewValue;
}

export const select: ControlAdapter = {
  selector: 'mat-select',
  read({ component }) {
    const host = component as MatSelect;
    const options = [...host.options];
    if (options.some((option) => !option._selectViaInteraction)) return undefined;
    const choices = options.map((option) => ({
      value: option.value,
      label: labelOfOption(option),
      disabled: option.disabled,
      group: option.group?.label,
      details: () => textAround(option._getHostElement!()),
      isOn: () => option.selected,
      press() {
        // A multiple select takes the real focus after each pick.
        const unwrap = wrap(host, 'focus', () => undefined);
        option._selectViaInteraction!();
        unwrap();
      },
    }));
    return chooser(choices, host.multiple, host.compareWith);
  },
};

/** A control whose choices are all on the page, each a component with a `value`. */
export function buttonGroup(
  selector: string,
  buttons: string,
  state: 'checked' | 'selected',
): ControlAdapter {
  return {
    selector,
    read({ element, input, part }) {
      const choices = Array.from(element.querySelectorAll<HTMLElement>(buttons), (host) => {
        const button = part(host).component as Button;
        // A list's option is pressed itself. A button in it is the app's own.
        const target =
          (state === 'checked' && host.querySelector<HTMLElement>('input[type=radio], button')) ||
          host;
        return {
          value: button.value,
          label: part(host).label(),
          disabled: button.disabled || button.selectable === false || isPutAway(host, element),
          details: () => textAround(host),
          isOn: () => Boolean(button[state]),
          // A click on a chip would move the real focus.
          press: () => (button.toggleSelected ? button.toggleSelected(true) : click(target)),
        };
      });
      const multiple = Boolean(input('multiple'));
      const compareWith = input('compareWith') as Compare;
      // A selection list holds an array even where it takes one choice.
      const isListOfOne = selector === 'mat-selection-list' && !multiple;
      return {
        ...chooser(choices, multiple || isListOfOne, compareWith),
        maxItems: isListOfOne ? 1 : undefined,
        // A list that gets `focus` gives the real focus to its first option.
        focusTarget: state === 'selected' ? null : undefined,
      };
    },
  };
}

/** A click that reached a `mat-form-field` would make it give its control the real focus. */
export function click(target: HTMLElement): void {
  const bubbles = !target.closest('mat-form-field');
  send(target, 'click', { bubbles });
}

function chooser(choices: Choice[], multiple: boolean, compareWith: Compare): ControlDescription {
  return {
    kind: 'choice',
    options: choices.map(({ value, label, disabled, group }) => ({
      value,
      label,
      disabled,
      group,
    })),
    multiple,
    compareWith,
    enter(value) {
      const values = multiple ? ((value ?? []) as unknown[]) : [value];
      const wanted = values.map((each) => choices.find((choice) => choice.value === each));
      if (wanted.includes(undefined)) return false;
      const dropped = multiple ? choices.filter((choice) => !wanted.includes(choice)) : [];
      for (const choice of dropped) if (choice.isOn()) choice.press();
      for (const choice of wanted) if (!choice!.isOn()) choice!.press();
      return undefined;
    },
  };
}

function isPutAway(option: HTMLElement, group: HTMLElement): boolean {
  return group.contains(option.closest('[hidden], [inert], fieldset:disabled'));
}

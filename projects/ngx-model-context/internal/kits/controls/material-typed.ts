import type { ControlAdapter } from './control-adapter';
import { labelOfOption, type MatOption } from './material-choices';
import { send } from './send';

export interface Trigger {
  readonly autocomplete: {
    readonly options: Iterable<MatOption>;
    readonly requireSelection: boolean;
    readonly displayWith: ((value: unknown) => string) | null;
    readonly optionSelected: { readonly observed: boolean; emit(event: object): void };
  };
  readonly autocompleteDisabled: boolean;
  writeValue(value: unknown): void;
  _onChange?(value: unknown): void;
  _onTouched?(): void;
}

/** What a field held before a search typed over it. */
const beforeSearch = new WeakMap<Element, unknown>();

export function type(input: HTMLElement, text: string): void {
  (input as HTMLInputElement).value = text;
  send(input, 'input');
}

function write(trigger: Trigger, value: unknown): void {
  trigger.writeValue(value);
  trigger._onChange!(value);
}

export function pick(trigger: Trigger, option: MatOption): void {
  const panel = trigger.autocomplete;
  for (const other of panel.options) if (other !== option) other.deselect(false);
  option._selectViaInteraction?.();
  write(trigger, option.value);
  panel.optionSelected.emit({ source: panel, option });
}

function showsText(displayWith: (value: unknown) => string): boolean {
  try {
    return displayWith('text')?.toLowerCase() === 'text';
  } catch {
    return false;
  }
}

export const autocomplete: ControlAdapter = {
  selector: '.mat-mdc-autocomplete-trigger',
  read({ element, accessor, value }) {
    const trigger = accessor as Trigger;
    if (!trigger._onChange || !trigger._onTouched) return undefined;
    const panel = trigger.autocomplete;
    const options = trigger.autocompleteDisabled ? [] : [...panel.options];
    const enter = (next: unknown): void => {
      beforeSearch.delete(element);
      const option = options.find((each) => each.value === next && !each.disabled);
      if (option) {
        pick(trigger, option);
      } else if (typeof next === 'string') {
        type(element, next);
        send(element, 'change');
      } else {
        write(trigger, next);
      }
      send(element, 'blur');
    };
    // Focus would open the panel.
    const common = { enter, focusTarget: null };
    const held = beforeSearch.has(element) ? beforeSearch.get(element) : value();
    const { displayWith, requireSelection } = panel;
    // With `displayWith`, text may be an id, and options that are yet to come may be objects.
    const isText = (each: unknown, label: unknown): boolean =>
      typeof each === 'string' && (!displayWith || each === label);
    const takesText =
      !requireSelection &&
      isText(held ?? '', held ? displayWith?.(held) : '') &&
      options.every((each) => isText(each.value, each.viewValue));
    if (takesText && (!displayWith || options.length || held)) return { kind: 'text', ...common };
    return {
      kind: 'choice',
      options: options.map((option) => ({
        value: option.value,
        label: labelOfOption(option),
        disabled: option.disabled,
        group: option.group?.label,
      })),
      labelOf: (held) => displayWith?.(held),
      keepsText: takesText && showsText(displayWith!),
      search(text) {
        if (!beforeSearch.has(element)) beforeSearch.set(element, value());
        if (text !== undefined) return type(element, text);
        const held = beforeSearch.get(element);
        beforeSearch.delete(element);
        return held === value() ? trigger.writeValue(held) : write(trigger, held);
      },
      ...common,
    };
  },
};

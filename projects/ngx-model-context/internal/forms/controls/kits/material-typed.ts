import { Clock } from 'ngx-model-context/internal/page';
import type { ControlAdapter } from '../../api/control-adapter';
import type { MatOption } from './material-choices';

interface Trigger {
  readonly autocomplete: {
    readonly options: Iterable<MatOption>;
    readonly requireSelection: boolean;
    readonly displayWith: ((value: unknown) => string) | null;
    readonly optionSelected: { emit(event: object): void };
  };
  readonly autocompleteDisabled: boolean;
  writeValue(value: unknown): void;
  _onChange?(value: unknown): void;
  _onTouched?(): void;
}

interface ChipInput {
  readonly inputElement: HTMLInputElement;
  readonly chipEnd: { readonly observed: boolean; emit(event: object): void };
}

interface Chip {
  readonly value: unknown;
  readonly removable: boolean;
  readonly disabled: boolean;
  remove(): void;
}

/** What a field held before a search typed over it. */
const beforeSearch = new WeakMap<Element, unknown>();

function type(input: HTMLElement, text: string): void {
  (input as HTMLInputElement).value = text;
  input.dispatchEvent(new Event('input', { bubbles: true }));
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
    const write = (next: unknown): void => {
      trigger.writeValue(next);
      trigger._onChange!(next);
    };
    const enter = (next: unknown): void => {
      beforeSearch.delete(element);
      const option = options.find((each) => each.value === next && !each.disabled);
      if (option) {
        for (const other of options) if (other !== option) other.deselect(false);
        option._selectViaInteraction?.();
        write(next);
        panel.optionSelected.emit({ source: panel, option });
      } else if (typeof next === 'string') {
        type(element, next);
        element.dispatchEvent(new Event('change', { bubbles: true }));
      } else {
        write(next);
      }
      element.dispatchEvent(new FocusEvent('blur'));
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
        label: option.viewValue,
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
        return held === value() ? trigger.writeValue(held) : write(held);
      },
      ...common,
    };
  },
};

/** The app draws the chips and the grid reads them, so each one is added as a person adds it. */
export const chipGrid: ControlAdapter = {
  selector: 'mat-chip-grid',
  read({ element, accessor, part, injector }) {
    const nextTask = (): Promise<void> => new Promise((done) => injector.get(Clock).after(0, done));
    const chipInput = (accessor as { _chipInput?: ChipInput })._chipInput;
    const chips = (): Chip[] =>
      Array.from(element.querySelectorAll('mat-chip-row'), (row) => part(row).component as Chip);
    if (!chipInput?.chipEnd.observed) return undefined;
    if (chips().some((chip) => typeof chip.value !== 'string')) return undefined;
    const input = chipInput.inputElement;
    return {
      kind: 'text',
      multiple: true,
      locked: input.disabled || input.readOnly,
      focusTarget: null,
      refuse(tags) {
        const kept = chips().filter((chip) => !chip.removable || chip.disabled);
        const lost = kept.find((chip) => !(tags as unknown[] | null)?.includes(chip.value));
        return lost && `must keep "${lost.value}", which cannot be removed`;
      },
      async enter(value) {
        const tags = (value ?? []) as string[];
        for (const chip of chips().reverse()) {
          if (tags.includes(chip.value as string)) continue;
          chip.remove();
          await nextTask();
        }
        for (const tag of tags) {
          if (chips().some((chip) => chip.value === tag)) continue;
          type(input, tag);
          chipInput.chipEnd.emit({ input, value: tag, chipInput });
          await nextTask();
        }
        // The grid gives its chips to the form one task after it loses the focus.
        input.dispatchEvent(new FocusEvent('blur'));
        await nextTask();
      },
    };
  },
};

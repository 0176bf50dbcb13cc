import { Clock } from 'ngx-model-context/internal/util';
import type { BoundControl, ControlAdapter, ControlDescription } from './control-adapter';
import { labelOfOption, type MatOption } from './material-choices';
import { pick, type Trigger, type } from './material-typed';
import { partOf } from './parts';
import { send } from './send';

interface ChipInput {
  readonly inputElement: HTMLInputElement;
  readonly chipEnd: { readonly observed: boolean; emit(event: object): void };
}

interface Chip {
  readonly value: unknown;
  readonly removable: boolean;
  readonly disabled: boolean;
  readonly _elementRef: { readonly nativeElement: HTMLElement };
  remove(): void;
}

/** The label of the chip that an option made. An option such as 'Create "x"' has another. */
const madeChips = new WeakMap<object, string>();

function chipsIn(grid: Element): Chip[] {
  return Array.from(grid.querySelectorAll('mat-chip-row'), (row) => partOf(row).component as Chip);
}

function isRemovable(chip: Chip): boolean {
  return chip.removable && !chip.disabled;
}

function labelOn(chip: Chip): string {
  return partOf(chip._elementRef.nativeElement).label();
}

/** The input's autocomplete, if the app listens for its picks. */
function triggerOn(input: HTMLElement): Trigger | undefined {
  const trigger = partOf(input).directives.find((each) => 'openPanel' in each) as
    Trigger | undefined;
  return trigger?.autocomplete?.optionSelected.observed ? trigger : undefined;
}

function nextTask({ injector }: BoundControl): Promise<void> {
  return new Promise((done) => injector.get(Clock).after(0, done));
}

/** The app draws the chips and the grid reads them, so each one is added as a person adds it. */
export const chipGrid: ControlAdapter = {
  selector: 'mat-chip-grid',
  held: ({ element }) => chipsIn(element).filter(isRemovable).map(labelOn),
  read(control) {
    const chipInput = (control.accessor as { _chipInput?: ChipInput })._chipInput;
    if (!chipInput) return undefined;
    const input = chipInput.inputElement;
    const chips = typedChips(control, chipInput) ?? pickedChips(control, input);
    return (
      chips && {
        ...chips,
        multiple: true,
        locked: input.disabled || input.readOnly,
        focusTarget: null,
        async enter(value) {
          if ((await chips.enter!(value ?? [])) === false) return false;
          // The grid gives its chips to the form one task after it loses the focus.
          send(input, 'blur');
          return nextTask(control);
        },
      }
    );
  },
};

function typedChips(control: BoundControl, chipInput: ChipInput): ControlDescription | undefined {
  const chips = (): Chip[] => chipsIn(control.element);
  if (!chipInput.chipEnd.observed || chips().some((chip) => typeof chip.value !== 'string')) {
    return undefined;
  }
  const input = chipInput.inputElement;
  const trigger = triggerOn(input);
  return {
    kind: 'text',
    refuse(tags) {
      const kept = chips().filter((chip) => !isRemovable(chip));
      const lost = kept.find((chip) => !(tags as unknown[] | null)?.includes(chip.value));
      return lost && `must keep "${lost.value}", which cannot be removed`;
    },
    async enter(value) {
      const tags = value as string[];
      for (const chip of chips().reverse()) {
        if (tags.includes(chip.value as string) || !isRemovable(chip)) continue;
        chip.remove();
        await nextTask(control);
      }
      for (const tag of tags) {
        if (chips().some((chip) => chip.value === tag)) continue;
        type(input, tag);
        // The app may make chips of its options alone, and drop other text.
        if (trigger) await nextTask(control);
        const option = [...(trigger?.autocomplete.options ?? [])].find(
          (each) => !each.disabled && labelOfOption(each) === tag,
        );
        if (option) pick(trigger!, option);
        else chipInput.chipEnd.emit({ input, value: tag, chipInput });
        await nextTask(control);
      }
    },
  };
}

/** Chips that come from an autocomplete's options. */
function pickedChips(control: BoundControl, input: HTMLElement): ControlDescription | undefined {
  const trigger = triggerOn(input);
  if (!trigger) return undefined;
  const chips = (): Chip[] => chipsIn(control.element);
  const options = (): MatOption[] => [...trigger.autocomplete.options];
  const labelOf = (value: unknown): string | undefined => {
    const chip = chips().find((each) => each.value === value);
    return chip ? labelOn(chip) : typeof value === 'string' ? value : madeChips.get(Object(value));
  };
  return {
    kind: 'choice',
    options: options().map((option) => ({
      value: option,
      label: labelOfOption(option),
      disabled: option.disabled,
    })),
    labelOf,
    search: (text) => type(input, text ?? ''),
    async enter(value) {
      const values = value as unknown[];
      const wanted = values.map(labelOf);
      for (const chip of chips().filter(isRemovable).reverse()) {
        if (wanted.includes(labelOn(chip))) continue;
        chip.remove();
        await nextTask(control);
      }
      for (const [index, each] of values.entries()) {
        const before = chips().map(labelOn);
        if (before.includes(wanted[index]!)) continue;
        const option = options().find(
          (one) => one === each || labelOfOption(one) === wanted[index],
        );
        if (!option) return false;
        pick(trigger, option);
        await nextTask(control);
        const made = chips().find((chip) => !before.includes(labelOn(chip)));
        madeChips.set(option, made ? labelOn(made) : labelOfOption(option));
      }
      return undefined;
    },
  };
}

import type { ControlAdapter, ControlDescription, ControlOption } from './control-adapter';
import { send } from './send';
import { drawnText, textAround } from './shown-text';

type Compare = ControlDescription['compareWith'];

interface OptionComponent {
  readonly nzValue: unknown;
  readonly nzLabel?: unknown;
  readonly nzDisabled: boolean;
  readonly nzHide?: boolean;
  readonly groupLabel?: unknown;
  readonly nzCustomContent?: boolean;
  readonly template?: unknown;
  readonly selectionChange?: { emit(change: object): void };
}

interface OptionData {
  readonly value: unknown;
  readonly label: unknown;
  readonly disabled?: boolean;
  readonly hide?: boolean;
  readonly groupLabel?: unknown;
  readonly content?: unknown;
}

interface Trigger {
  readonly nzAutocomplete: {
    readonly nzDataSource?: (string | number | OptionData)[];
    readonly options?: Iterable<OptionComponent>;
    readonly compareWith: Compare;
    readonly selectionChange: { readonly observed: boolean; emit(option: unknown): void };
  };
  writeValue(value: unknown): void;
  onChange(value: unknown): void;
  onTouched(): void;
}

function dataOf(option: OptionComponent): OptionData {
  const { nzValue: value, nzLabel: label, nzDisabled: disabled, nzHide: hide } = option;
  return {
    value,
    label,
    disabled,
    hide,
    groupLabel: option.groupLabel,
    content: option.nzCustomContent && option.template,
  };
}

function optionOf({
  value,
  label,
  disabled,
  hide,
  groupLabel,
  content,
}: OptionData): ControlOption {
  // A label may be a template.
  const text = [label, value].find((each) => ['string', 'number'].includes(typeof each));
  return {
    value,
    label: String(text ?? ''),
    details: () => drawnText(content, {}),
    disabled: Boolean(disabled || hide),
    group: typeof groupLabel === 'string' ? groupLabel : undefined,
  };
}

export const select: ControlAdapter = {
  selector: 'nz-select',
  read({ component, input, emit }) {
    const children = (component as { listOfNzOptionComponent: Iterable<OptionComponent> })
      .listOfNzOptionComponent;
    const data = [...((input('nzOptions') ?? []) as OptionData[]), ...Array.from(children, dataOf)];
    const options = data.map(optionOf);
    const mode = input('nzMode');
    const most = input('nzMaxMultipleCount') as number;
    const common = {
      multiple: mode !== 'default',
      // Its search box is readonly unless `nzShowSearch` is set.
      readonlyStopsTyping: true,
      maxItems: Number.isFinite(most) ? most : undefined,
    };
    if (mode === 'tags' && options.every(({ value, label }) => value === label)) {
      const barred = options.filter(({ disabled }) => disabled);
      const refuse = (tags: unknown): string | undefined => {
        const option = barred.find(({ value }) => [tags].flat().includes(value));
        return option && `cannot have "${option.label}"`;
      };
      return { kind: 'text', refuse, ...common };
    }
    return {
      kind: 'choice',
      options,
      compareWith: input('compareWith') as Compare,
      search: input('nzServerSearch') ? (text) => emit('nzOnSearch', text ?? '') : undefined,
      clearable: Boolean(input('nzAllowClear')),
      changed(value) {
        if (value === null && input('nzAllowClear')) emit('nzOnClear');
      },
      ...common,
    };
  },
};

/** A control whose choices are all on the page, each a component with an `nzValue`. */
export function buttonGroup(selector: string, buttons: string): ControlAdapter {
  return {
    selector,
    read({ element, part }) {
      const parts = Array.from(element.querySelectorAll(buttons), part);
      return {
        kind: 'choice',
        multiple: selector === 'nz-checkbox-group',
        options: parts.map(({ element, input, label }) => ({
          details: () => textAround(element),
          value: input('nzValue'),
          label: label(),
          disabled: Boolean(input('nzDisabled')),
        })),
        enter(value) {
          const chosen = parts.find(({ input }) => input('nzValue') === value)?.component;
          // Only a segment has an output to fire. A real click would move the focus.
          if (!chosen || selector !== 'nz-segmented') return false;
          return (chosen as { handleClick(): void }).handleClick();
        },
      };
    },
  };
}

/** What a field held before a search typed over it. */
const beforeSearch = new WeakMap<Element, unknown>();

export const autocomplete: ControlAdapter = {
  selector: 'input, textarea',
  matches: ({ input }) => input('nzAutocomplete') !== undefined,
  read({ element, accessor, value: held }) {
    const trigger = accessor as Trigger;
    const panel = trigger.nzAutocomplete;
    const components = [...(panel.options ?? [])];
    const data =
      panel.nzDataSource?.map((item) =>
        typeof item === 'object' ? item : { value: String(item), label: item },
      ) ?? components.map(dataOf);
    const options = data.map(optionOf);
    const type = (text: string): void => {
      (element as HTMLInputElement).value = text;
      send(element, 'input');
    };
    const write = (value: unknown): void => {
      trigger.writeValue(value);
      trigger.onChange(value);
    };
    const enter = (value: unknown): void => {
      beforeSearch.delete(element);
      const option = options.find((each) => each.value === value && !each.disabled);
      if (option || typeof value !== 'string') write(value);
      else type(value);
      if (!option) send(element, 'change');
      if (option) {
        // The options of an `nzDataSource` are components only while the panel is open.
        const source = components.find(({ nzValue }) => nzValue === value);
        source?.selectionChange?.emit({ source, isUserInput: false });
        panel.selectionChange.emit(source ?? { nzValue: value, nzLabel: option.label });
      }
      trigger.onTouched();
    };
    // Focus would open the panel.
    const common = { enter, focusTarget: null };
    const search = (text: string | undefined): void => {
      if (!beforeSearch.has(element)) beforeSearch.set(element, held());
      if (text !== undefined) return type(text);
      write(beforeSearch.get(element));
      beforeSearch.delete(element);
    };
    const takesText =
      typeof (held() ?? '') === 'string' && options.every(({ value, label }) => value === label);
    // An app that listens for a pick may load its options only once something is typed.
    if (takesText)
      return {
        kind: 'text',
        ...(panel.selectionChange.observed && { options, search }),
        ...common,
      };
    return {
      kind: 'choice',
      options,
      compareWith: panel.compareWith,
      labelOf: () => (element as HTMLInputElement).value,
      search,
      ...common,
    };
  },
};

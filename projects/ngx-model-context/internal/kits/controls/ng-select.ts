import { wrap } from 'ngx-model-context/internal/util';
import type { ControlAdapter } from './control-adapter';
import { drawnText } from './shown-text';

interface Item {
  readonly value: unknown;
  readonly label: string;
  readonly index?: number;
  readonly disabled: boolean;
  readonly selected: boolean;
  /** Only a group's heading has them. */
  readonly children?: Item[];
  readonly parent?: Item | null;
}

interface NgSelect {
  readonly itemsList: {
    readonly items: Item[];
    findItem(value: unknown): Item | undefined;
    addItem(value: unknown): Item;
    resolveNested(item: unknown, key: string): unknown;
  };
  readonly selectedItems: Item[];
  select(item: Item): void;
  unselect(item: Item): void;
  handleClearClick(): void;
  focus(): void;
}

interface Typeahead {
  readonly observed: boolean;
  next(term: string): void;
}

const drawings = new WeakMap<Item, Map<unknown, string>>();

/** What the app's template shows for an item, drawn once. */
function drawn(item: Item, template: unknown): string {
  const texts = drawings.get(item) ?? new Map<unknown, string>();
  drawings.set(item, texts);
  const context = { item: item.value, item$: item, index: item.index, searchTerm: '' };
  if (!texts.has(template)) texts.set(template, drawnText(template, context));
  return texts.get(template)!;
}

const select: ControlAdapter = {
  selector: 'ng-select',
  held({ component, input }) {
    const { selectedItems, itemsList } = component as NgSelect;
    const key = input('bindValue') as string | undefined;
    const values = selectedItems.map(({ value }) =>
      key ? itemsList.resolveNested(value, key) : value,
    );
    return input('multiple') ? values : values[0];
  },
  read({ component, input }) {
    const host = component as NgSelect;
    const list = host.itemsList;
    const key = input('bindValue') as string | undefined;
    const valueOf = (item: Item): unknown =>
      key ? list.resolveNested(item.value, key) : item.value;
    const items = list.items.filter((item) => !item.children);
    const multiple = Boolean(input('multiple'));
    const typeahead = input('typeahead') as Typeahead | undefined;
    // A new tag is the typed text only where the items are text too.
    const takesText =
      input('addTag') === true &&
      (input('bindLabel') ?? 'label') === 'label' &&
      items.every((item) => typeof item.value === 'string' && item.value === item.label);

    const choose = (value: unknown): void | false => {
      if (!multiple && (value === null || value === '')) {
        return input('clearable') !== false && host.handleClearClick();
      }
      const known = [...host.selectedItems, ...items];
      const wanted = (multiple ? ((value ?? []) as unknown[]) : [value]).map(
        (each) =>
          known.find((item) => valueOf(item) === each) ??
          (takesText ? list.addItem(each) : list.findItem(each)),
      );
      if (wanted.includes(undefined)) return false;
      const dropped = multiple ? host.selectedItems.filter((item) => !wanted.includes(item)) : [];
      for (const item of dropped) host.unselect(item);
      for (const item of wanted) host.select(item!);
    };
    const common = {
      multiple,
      // Its box is read-only where it has no search.
      readonlyStopsTyping: true,
      locked: Boolean(input('readonly')),
      clearable: !multiple && input('clearable') !== false,
      maxItems: input('maxSelectedItems') as number | undefined,
      enter(value: unknown) {
        // It takes the real focus whenever a choice is removed.
        const unwrap = wrap(host, 'focus', () => undefined);
        try {
          return choose(value);
        } finally {
          unwrap();
        }
      },
    };
    if (takesText) {
      const refuse = (json: unknown): string | undefined => {
        const barred = items.find((item) => item.disabled && [json].flat().includes(item.value));
        return barred && !barred.selected ? `cannot have "${barred.label}"` : undefined;
      };
      return { kind: 'text', refuse, ...common };
    }

    // The app's `compareWith` takes the whole item, where an option's value is its `bindValue`.
    const compare = input('compareWith') as ((item: unknown, held: unknown) => boolean) | undefined;
    const wholeItems = new Map(compare && items.map((item) => [valueOf(item), item.value]));
    const search = (term?: string): void => {
      if (term && term.length >= (input('minTermLength') as number)) typeahead!.next(term);
    };
    // A select that leaves the search to the app needs no `bindLabel`, and has few items at a time.
    const labelIn = (item: Item | undefined, template: string): string =>
      item?.label || (item && typeahead?.observed ? drawn(item, input(template)) : '');
    return {
      kind: 'choice',
      options: items.map((item) => ({
        value: valueOf(item),
        label: labelIn(item, 'optionTemplate'),
        disabled: item.disabled,
        group: item.parent?.label,
        details: () => drawn(item, input('optionTemplate')),
      })),
      compareWith: compare && ((option, held) => compare(wholeItems.get(option) ?? option, held)),
      labelOf: (held) =>
        labelIn(
          host.selectedItems.find((item) => valueOf(item) === held),
          'labelTemplate',
        ) || undefined,
      search: typeahead?.observed ? search : undefined,
      ...common,
    };
  },
};

/** ng-select. */
export const ADAPTERS: readonly ControlAdapter[] = [select];

import type { BoundControl, ControlAdapter, ControlOption } from './control-adapter';
import { type Host, originalEvent, tags, write } from './primeng-host';
import { send } from './send';
import { drawnText, textAround } from './shown-text';

interface Chooser extends Host {
  readonly onFilter?: { readonly observed: boolean };
  readonly itemTemplate?: unknown;
  readonly _itemTemplate?: unknown;
  getOptionValue(item: unknown): unknown;
  getOptionLabel(item: unknown): unknown;
  getOptionGroupChildren(group: unknown): unknown[] | undefined;
  getOptionGroupLabel(group: unknown): string;
  isOptionDisabled(item: unknown): boolean;
  isSelected(item: unknown): boolean;
  onOptionSelect(...details: unknown[]): void;
}

function itemsOf({ accessor, input }: BoundControl, name: string): unknown[] {
  const items = (input(name) ?? []) as unknown[];
  const childrenOf = (group: unknown): unknown[] =>
    (accessor as Chooser).getOptionGroupChildren(group) ?? [];
  return input('group') ? items.flatMap(childrenOf) : items;
}

function optionsOf(control: BoundControl, name: string): ControlOption[] {
  const host = control.accessor as Chooser;
  const groups = (control.input('group') ? (control.input(name) ?? []) : []) as unknown[];
  const groupOf = new Map(
    groups.flatMap((group) =>
      (host.getOptionGroupChildren(group) ?? []).map((item) => [
        item,
        host.getOptionGroupLabel(group),
      ]),
    ),
  );
  // At its limit a multiple select calls every other option disabled, though one can be swapped in.
  const unlimited = Object.create(host, { maxSelectionLimitReached: { value: () => false } });
  return itemsOf(control, name).map((item) => ({
    group: groupOf.get(item),
    value: host.getOptionValue(item),
    label: String(host.getOptionLabel(item)),
    details: () => drawnText(host.itemTemplate ?? host._itemTemplate, { $implicit: item }),
    disabled: Boolean(host.isOptionDisabled.call(unlimited, item)),
  }));
}

function sameKey({ input }: BoundControl): ((a: unknown, b: unknown) => boolean) | undefined {
  const key = input('dataKey') as string | undefined;
  if (!key || input('optionValue')) return undefined;
  const keyOf = (value: unknown): unknown =>
    key.split('.').reduce((each, name) => (each as Record<string, unknown>)?.[name], value);
  return (a, b) => keyOf(a) === keyOf(b);
}

export const select: ControlAdapter = {
  selector: tags('select', 'multi-select', 'select-button', 'list-box'),
  read(control) {
    const { element, input, emit } = control;
    const host = control.accessor as Chooser;
    const changed = (value: unknown): void =>
      emit('onChange', { originalEvent: originalEvent(), value });
    if (input('editable')) return { kind: 'text', changed };

    const items = itemsOf(control, 'options');
    const isMultiSelect = element.matches(tags('multi-select'));
    const multiple = isMultiSelect || Boolean(input('multiple'));
    const press = (option: unknown): void => {
      const selected = host.isSelected(option);
      // With `metaKeySelection`, only a click with this key keeps a listbox's other choices.
      const click = new MouseEvent('click', { metaKey: multiple });
      if (isMultiSelect) return host.onOptionSelect({ originalEvent: click, option, selected });
      const isButton = element.matches(tags('select-button'));
      // A select's third argument would close its popup and take the real focus.
      const third = element.matches('p-select') ? false : items.indexOf(option);
      host.onOptionSelect(
        isButton ? { originalEvent: click, checked: !selected } : click,
        option,
        third,
      );
    };
    const filter = (text = ''): void =>
      emit('onFilter', { originalEvent: originalEvent(), filter: text });
    return {
      kind: 'choice',
      options: optionsOf(control, 'options'),
      multiple,
      clearable: Boolean(input('showClear')),
      // A listbox that gets `focus` takes the real one.
      focusTarget: element.matches(tags('list-box')) ? null : undefined,
      maxItems: input('selectionLimit') as number | undefined,
      compareWith: sameKey(control),
      search: input('filter') && host.onFilter?.observed ? filter : undefined,
      enter(value) {
        const values = multiple ? ((value ?? []) as unknown[]) : [value];
        const wanted = values.map((each) => items.find((it) => host.getOptionValue(it) === each));
        if (wanted.includes(undefined)) {
          write(host, value);
          return changed(value);
        }
        const dropped = multiple ? items.filter((item) => !wanted.includes(item)) : [];
        for (const item of dropped) if (host.isSelected(item)) press(item);
        for (const item of wanted) if (!host.isSelected(item)) press(item);
      },
    };
  },
};

export const autocomplete: ControlAdapter = {
  selector: tags('auto-complete'),
  read(control) {
    const { input, emit, value: held } = control;
    const host = control.accessor as Chooser;
    const items = itemsOf(control, 'suggestions');
    const multiple = Boolean(input('multiple'));
    const listOf = (value: unknown): unknown[] => [value ?? []].flat();
    const isText =
      (!multiple || !input('typeahead')) &&
      !['forceSelection', 'optionLabel', 'optionValue'].some(input) &&
      [...listOf(held()), ...items].every((each) => typeof each === 'string');
    const enter = (value: unknown): void => {
      const before = listOf(held());
      const tell = (output: string, each: unknown): void =>
        emit(output, { originalEvent: originalEvent(), value: each });
      const kept = before.filter((each) => listOf(value).includes(each));
      if (multiple && kept.length < before.length) {
        write(host, [...kept]);
        for (const each of before) if (!kept.includes(each)) tell('onUnselect', each);
      }
      if (!multiple && !value) write(host, value);
      for (const each of listOf(value || null).filter((one) => !before.includes(one))) {
        const item = items.find((it) => host.getOptionValue(it) === each);
        kept.push(each);
        if (item !== undefined) host.onOptionSelect(originalEvent(), item, false);
        else write(host, multiple ? [...kept] : each);
        if (item === undefined && multiple) tell(isText ? 'onAdd' : 'onSelect', each);
      }
    };
    // With `completeOnFocus`, focus would open the popup.
    const common = { multiple, enter, ...(input('completeOnFocus') ? { focusTarget: null } : {}) };
    if (isText) return { kind: 'text', ...common };
    return {
      kind: 'choice',
      options: optionsOf(control, 'suggestions'),
      compareWith: sameKey(control),
      labelOf: (value) => String(host.getOptionLabel(value)),
      search(query) {
        if (query) emit('completeMethod', { originalEvent: originalEvent(), query });
      },
      ...common,
    };
  },
};

/** Each radio, and each checkbox of a group, is a control of its own with a `value`. */
function groupOptions({ group }: BoundControl): ControlOption[] {
  return group.map(({ element, input, label }) => ({
    value: input('value'),
    label: label(),
    details: () => textAround(element),
    disabled: Boolean(input('readonly') || element.querySelector('input:disabled')),
  }));
}

export const radio: ControlAdapter = {
  selector: tags('radio-button'),
  read(control) {
    if (control.input('binary')) return undefined;
    return {
      kind: 'choice',
      options: groupOptions(control),
      enter(value) {
        const chosen = control.group.find(({ input }) => input('value') === value);
        return chosen ? send(chosen.element.querySelector('input')!, 'click') : false;
      },
    };
  },
};

export const checkbox: ControlAdapter = {
  selector: tags('check-box'),
  read(control) {
    const { input, group } = control;
    const boxOf = ({ element }: { element: Element }): HTMLInputElement =>
      element.querySelector('input')!;
    if (input('binary')) {
      return {
        kind: 'boolean',
        toModel: (checked) => input(checked ? 'trueValue' : 'falseValue'),
        toJson: (value) => value === input('trueValue'),
        enter: (value) =>
          boxOf(control).checked !== (value === input('trueValue')) &&
          send(boxOf(control), 'click'),
      };
    }
    return {
      kind: 'choice',
      multiple: true,
      options: groupOptions(control),
      enter(value) {
        const wanted = (value ?? []) as unknown[];
        let held = (control.value() ?? []) as unknown[];
        for (const part of group) {
          const own = part.input('value');
          if (held.includes(own) === wanted.includes(own)) continue;
          held = wanted.includes(own) ? [...held, own] : held.filter((each) => each !== own);
          // A box hears of no change that a sibling makes, and would write its stale list.
          for (const { component } of group) (component as Host).writeValue(held);
          (part.component as Host).onModelChange(held);
          part.emit('onChange', { checked: held, originalEvent: originalEvent() });
        }
      },
    };
  },
};

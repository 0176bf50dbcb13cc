import type { Path } from 'ngx-model-context/internal';
import type { Field } from '../models/field';
import { plainField } from '../models/plain-field';
import { someField } from '../models/some-field';
import type { RowButtons } from './row-buttons';
import { holderOf, names } from './row-marks';

type Keyed = [key: string, field: Field];

/** The lists and rows that were made here, by what they were made for, so that each keeps its identity. */
const made = new WeakMap<object, Map<string, { field: Field; children: Keyed[] }>>();

/**
 * Makes a list of the fields that a `toolAdd` button repeats, where the model has none: `ngModel`
 * knows only names such as `qty0` and `qty1`, and loose controls may have no names at all.
 */
export function withRowsGrouped(
  group: Field,
  children: Keyed[],
  path: Path,
  buttons: RowButtons,
): Keyed[] {
  const isInControl = (add: Element): boolean =>
    [...buttons.bound].some((each) => each.contains(add));
  for (const add of buttons.adds) {
    const keys = add.getAttribute('tooladd')!.split('.');
    const name = keys.at(-1)!;
    const [, named] = children.find(([key]) => key === name) ?? [];
    // A custom control does not know where in a form it stands, so its button has no path.
    const isOwn = Boolean(group.outer?.bindings().some(({ element }) => element.contains(add)));
    const isHere =
      (isOwn || keys.length === path.length + 1) && names(keys.join('.'), [...path, name]);
    if (
      !isHere ||
      (named && named.kind() !== 'group') ||
      (!named && (hasListCalled(name, children) || (!isOwn && isInControl(add))))
    )
      continue;

    const members = named?.children() ?? children;
    const isNumbered =
      named && members.every(([key, field]) => field.kind() === 'group' || /^\d+$/.test(key));
    const rows = isNumbered
      ? inPageOrder(members).map(([, field]) => field)
      : rowsByButtons(members, [...path, name], buttons);
    const taken = new Set(
      rows.flatMap((row) => [row, ...row.children().map(([, field]) => field)]),
    );
    const list = fieldFor(
      group,
      name,
      'list',
      rows.map((row, index) => [`${index}`, row]),
    );
    if (isOwn) buttons.owners.set(add, path.join('.'));
    children = [
      ...children.filter(([, field]) => field !== named && !taken.has(field)),
      [name, list],
    ];
  }
  return children;
}

function rowsByButtons(members: readonly Keyed[], path: Path, buttons: RowButtons): Field[] {
  const isIn = (holder: Element, field: Field): boolean =>
    holder.contains(elementOf(field) ?? null);
  const marked = [...buttons.removes]
    .filter((button) => {
      const name = button.getAttribute('toolremove');
      const adds = Array.from(holderOf(button, '[tooladd]')?.querySelectorAll('[tooladd]') ?? []);
      return name
        ? names(name, path)
        : adds.some((add) => names(add.getAttribute('tooladd')!, path));
    })
    .flatMap((button) => holderOf(button) ?? []);
  // The first row often has no Remove button.
  const isAlike = (a: Element, b: Element): boolean =>
    a.localName === b.localName && a.className === b.className;
  const keysIn = (holder: Element): string[] =>
    members.filter(([, field]) => isIn(holder, field)).map(([key]) => bare(key, path));
  const holders = new Set(
    marked.flatMap((holder) => {
      const before = holder.previousElementSibling;
      return before && isAlike(before, holder) && `${keysIn(before)}` === `${keysIn(holder)}`
        ? [before, holder]
        : holder;
    }),
  );
  return [...holders].flatMap((holder) => {
    const inside = members
      .filter(([, field]) => isIn(holder, field))
      .map(([key, field]): Keyed => [bare(key, path), field]);
    if (!inside.length) return [];
    const [[key, first]] = inside;
    return inside.length === 1 && (!key || first.kind() === 'group')
      ? first
      : fieldFor(holder, '', 'group', inside);
  });
}

/** `lines[2].qty`, `qty_2` and `qty2` are all a row's `qty`. */
function bare(key: string, path: Path): string {
  const words = key.split(/[^\p{L}]+/u).filter(Boolean);
  return words.filter((word) => word !== path.at(-1)).join('_');
}

function inPageOrder(members: readonly Keyed[]): Keyed[] {
  const follows = (a?: Element, b?: Element): number =>
    a && b && a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_PRECEDING ? 1 : -1;
  return [...members].sort(([, a], [, b]) => follows(elementOf(a), elementOf(b)));
}

function elementOf(field: Field): Element | undefined {
  let element: Element | undefined;
  someField(field, (each) => Boolean((element = each.bindings()[0]?.element)));
  return element;
}

function hasListCalled(name: string, children: readonly Keyed[]): boolean {
  return children.some(
    ([key, field]) =>
      (key === name && field.kind() === 'list') || hasListCalled(name, field.children()),
  );
}

function fieldFor(owner: object, name: string, kind: 'list' | 'group', children: Keyed[]): Field {
  const known = made.get(owner) ?? new Map<string, { field: Field; children: Keyed[] }>();
  made.set(owner, known);
  const field: Field = {
    ...plainField(null),
    takesPlainRows: false,
    kind: () => kind,
    children: () => entry.children,
    touch: () => undefined,
    clearFlags: () => undefined,
    resize: () => [],
  };
  const entry = known.get(name) ?? { field, children };
  known.set(name, Object.assign(entry, { children }));
  return entry.field;
}

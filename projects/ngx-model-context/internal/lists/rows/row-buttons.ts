import { partOf } from 'ngx-model-context/internal/kits/controls';
import {
  KIT_DUMMY,
  KIT_EXPANDER,
  KIT_MENU_TRIGGER,
  KIT_ROW_CELL,
  KIT_TOOLTIPS,
  kitTakesRowClicks,
} from 'ngx-model-context/internal/kits/lists';
import {
  BUTTON,
  BUTTON_PARTS,
  isDisabled,
  isDisplayed,
  isIgnored,
  OPENS_MENU,
  withAncestors,
} from 'ngx-model-context/internal/see';
import {
  BOX,
  isSeenWithin,
  LINK,
  namesOf,
  pressablesIn,
  takesClicks,
} from 'ngx-model-context/internal/see/reading';
import { groupBy } from 'ngx-model-context/internal/util';
import type { Columns } from './columns';
import type { Row } from './row';
import { seenCells } from './row-content';

const MAX_LABEL_LENGTH = 100;

/** Something that a person can press in a row. */
export interface RowButton {
  readonly element: HTMLElement;
  /** What agents are told. No two in a row have the same. */
  readonly label: string;
  /** All that it is called, the label first. */
  readonly names: readonly string[];
  readonly opensMenu: boolean;
}

/** A row's parts that take a press, enabled or not, each with the name of its column. */
export interface RowParts {
  readonly parts: readonly { readonly element: HTMLElement; readonly header?: string }[];
  /** What takes a press of the row as a whole. */
  readonly whole: HTMLElement | undefined;
}

export function partsOfRow(row: Row, columns: Columns | undefined): RowParts {
  const [first] = row.elements;
  const parts = row.cells
    ? seenCells(row, columns!).flatMap(({ cell, column }) => {
        const { key, header } = columns!.at(column);
        const inner = pressablesIn(cell);
        const all = !inner.length && takesClicks(cell) ? [cell] : inner;
        return all.map((element) => ({ element, header: header && key }));
      })
    : row.elements
        .flatMap((each) =>
          each !== first && each.matches(`${BUTTON}, a`) ? each : pressablesIn(each, row.skips),
        )
        .map((element) => ({ element }));
  if (
    first.matches(`${BUTTON}, a, [role=option]`) ||
    takesClicks(first) ||
    kitTakesRowClicks(first)
  )
    return { parts, whole: first };
  const cells = parts.filter(({ element }) => element.matches(KIT_ROW_CELL));
  if (cells.length)
    return { parts: parts.filter((part) => !cells.includes(part)), whole: cells[0].element };
  // A card's component may have its link or its listener inside it.
  const textOf = (element: Element): string => element.textContent.trim();
  const cover = row.cells
    ? undefined
    : parts.find(
        ({ element }) => element.childElementCount > 1 && textOf(element) === textOf(first),
      );
  return { parts: parts.filter((part) => part !== cover), whole: cover?.element };
}

/** The first page that a row links to: a path where it is the app's own. */
export function urlOf(row: Row, { parts, whole }: RowParts): string | undefined {
  const isShown = (link: Element): boolean =>
    row.elements.some((each) => withAncestors(link).includes(each) && isSeenWithin(link, each));
  const link = [whole, ...parts.map(({ element }) => element)].find(
    (each): each is HTMLAnchorElement =>
      each instanceof HTMLAnchorElement &&
      each.matches(LINK) &&
      each.protocol.startsWith('http') &&
      isShown(each),
  );
  return (
    link && (link.origin === location.origin ? link.href.slice(link.origin.length) : link.href)
  );
}

/** The names of a row's button tools that can be pressed, and the item that they take. */
export function toolsIn({ parts, whole }: RowParts): { item?: string; actions: string[] } {
  const tools = [whole ?? [], parts.map(({ element }) => element)].flat().flatMap((element) => {
    const tool = toolOf(element);
    return tool && canBePressed(element) ? tool : [];
  });
  const item = tools.find((tool) => tool.item !== undefined)?.item;
  const actions = tools.filter((tool) => tool.item === item).map(({ name }) => name);
  return { item, actions: [...new Set(actions)] };
}

/** All else that can be pressed in it. `hide` takes the secrets out of a label. */
export function buttonsIn({ parts }: RowParts, hide: (text: string) => string): RowButton[] {
  const buttons = parts
    .filter(({ element }) => !toolOf(element) && canBePressed(element))
    .map(({ element, header }) => {
      const names = allNamesOf(element);
      const opensMenu = element.matches(`${OPENS_MENU}, ${KIT_MENU_TRIGGER}`);
      const name =
        element.matches(KIT_EXPANDER) && !element.ariaLabel ? 'Expand or collapse' : names[0];
      const label = hide(name ?? standInLabel(element, opensMenu, header)).slice(
        0,
        MAX_LABEL_LENGTH,
      );
      return { element, header, label, names, opensMenu };
    });
  return [...groupBy(buttons, ({ label }) => label).values()].flatMap((twins) => {
    const [first] = twins;
    const href = first.element.getAttribute('href');
    const areOneLink =
      first.element.matches(LINK) &&
      twins.every(({ element }) => element.getAttribute('href') === href);
    if (twins.length === 1 || areOneLink) return first;
    const haveHeaders =
      new Set(twins.map(({ header }) => header ?? first.header)).size === twins.length;
    return twins.map((twin, index) => ({
      ...twin,
      label: `${twin.label} (${haveHeaders ? twin.header : index + 1})`,
    }));
  });
}

export function allNamesOf(button: HTMLElement): string[] {
  return namesOf(button, tooltipOf);
}

/** The list has been seen to be behind no modal. */
export function canBePressed(element: HTMLElement): boolean {
  const isReadOnly = element.matches(`[aria-readonly=true], ${KIT_DUMMY}`);
  // A kit's box may take its clicks on its label alone.
  const isOff = isDisabled(element, element.matches('input') ? 'field' : 'button');
  return (
    isDisplayed(element) &&
    !isReadOnly &&
    !isOff &&
    !isIgnored(element) &&
    !element.closest('[inert]')
  );
}

function toolOf(element: HTMLElement): { name: string; item: string | undefined } | undefined {
  const part = BUTTON_PARTS.get(element.closest('[toolbutton]') ?? element);
  const [name] = part?.toolNames() ?? [];
  return name ? { name, item: part!.item() } : undefined;
}

function standInLabel(element: Element, opensMenu: boolean, header: string | undefined): string {
  if (opensMenu) return 'Menu';
  if (element.hasAttribute('aria-expanded')) return 'Expand or collapse';
  return header ?? (element.matches(BOX) ? 'Tick box' : 'Button');
}

function tooltipOf(element: Element): string {
  const written = element.getAttributeNames().find((name) => /tooltip(title)?$/.test(name));
  const { input } = partOf(element);
  const bound = KIT_TOOLTIPS.map(([text, sign]) => input(sign) !== undefined && input(text));
  return (
    [written && element.getAttribute(written), ...bound].find(
      (each): each is string => typeof each === 'string' && each !== '',
    ) ?? ''
  );
}

import {
  BUTTON,
  BUTTON_PARTS,
  isDisabled,
  isDisplayed,
  labelOf,
  pressTargetOf,
  referredTo,
} from 'ngx-model-context/internal/see';
import { shortLabel } from 'ngx-model-context/internal/see/reading';
import type { Row } from '../read/row';
import { contentOf } from '../read/rows';
import type { ListView } from './list-view';

export const ROW_MENU =
  '[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [aria-expanded][class*=dropdown], [class*=dropdown-trigger]';
const ICON = /(?:^|\s)(?:pi|fa|bi|anticon|icon)-(?!solid|regular|fw)([\w-]+)/;

export interface RowButton {
  readonly label: string;
  readonly element: HTMLElement;
}

/** The names of a row's button tools that can be pressed, and the item that they take. */
export function toolsIn(row: Row): { item?: string; actions: string[] } {
  const tools = within(row, 'button, a, [toolbutton]').flatMap((element) => {
    const part = BUTTON_PARTS.get(element);
    const [name] = part?.toolNames() ?? [];
    return name && isPressable(element) ? { name, item: part!.item() } : [];
  });
  const item = tools.find((tool) => tool.item !== undefined)?.item;
  return {
    item,
    actions: [...new Set(tools.filter((tool) => tool.item === item).map(({ name }) => name))],
  };
}

/** A row's other buttons that can be pressed. An open menu's entries are none of them. */
export function buttonsIn(row: Row): RowButton[] {
  const isTool = (element: Element): boolean =>
    Boolean(BUTTON_PARTS.get(element.closest('[toolbutton]') ?? element)?.toolNames()[0]);
  return within(row, `${BUTTON}, a:not([href]), a[href=""], a[href="#"]`)
    .filter(
      (element) =>
        !row.elements.includes(element) &&
        !isTool(element) &&
        isPressable(element) &&
        !element.closest('[role=menu]'),
    )
    .flatMap((element) => {
      const label = shortLabel(nameOf(element));
      return label ? { label, element } : [];
    });
}

/** For each row, the text of the first column in which all differ. */
export function itemsOf(rows: readonly Row[], view: ListView): (string | undefined)[] {
  const contents = rows.map((row) => new Map(contentOf(row, view.columns)));
  const textsOf = (key: string): unknown[] => contents.map((cells) => cells.get(key));
  const tellsApart = (key: string): boolean => {
    const texts = textsOf(key);
    return (
      texts.every((text) => typeof text === 'string' && text) &&
      new Set(texts).size === texts.length
    );
  };
  // The same column for as long as it serves, so that a search for one row changes no item.
  view.itemKey = [view.itemKey ?? [], [...(contents[0]?.keys() ?? [])]].flat().find(tellsApart);
  const whole = (cells: Map<string, unknown>): string =>
    [...cells.values()].filter((value) => typeof value === 'string' && value).join(' | ');
  return view.itemKey === undefined ? contents.map(whole) : (textsOf(view.itemKey) as string[]);
}

function within(row: Row, selector: string): HTMLElement[] {
  return row.elements.flatMap((element) => [
    ...(element.matches(selector) ? [element] : []),
    ...Array.from(element.querySelectorAll<HTMLElement>(selector)),
  ]);
}

/** The list has been seen to be behind no modal. */
function isPressable(element: HTMLElement): boolean {
  const target = pressTargetOf(element);
  return (
    isDisplayed(target) &&
    !target.closest('[toolignore], [hidden], [inert]') &&
    !isDisabled(element, 'button') &&
    !isDisabled(target, 'button')
  );
}

/** One with only an icon has its tooltip, or else its icon's name. */
function nameOf(button: HTMLElement): string {
  const tooltip = referredTo(button, 'aria-describedby')[0]?.textContent.trim();
  const label = button.matches('[aria-label], [title]') || !tooltip ? labelOf(button) : tooltip;
  if (label || button.matches(ROW_MENU)) return label || 'Menu';
  const icon = button.querySelector('[name], [class*=-]');
  return icon?.getAttribute('name') ?? ICON.exec(`${icon?.getAttribute('class')}`)?.[1] ?? '';
}

import { KIT_PAGER, OWN_PAGER } from 'ngx-model-context/internal/kits/lists';
import { BUTTON, withAncestors } from 'ngx-model-context/internal/see';
import { isButtonTool } from './buttons';
import type { Scan } from './scan';

export const HEADER = 'thead th, [role=columnheader]';
const ROW = 'tr, [role=row]';
/** How far up from a list its pager may stand. */
const PAGER_LEVELS = 5;

/** With no value, `toolRowConfirm` asks the user before any press that might change something. */
export function rowActions(subject: string, scan: Scan): string {
  return `toolRowActions="${scan.newName('act on', subject)}" toolRowConfirm`;
}

export function rowButtons(list: HTMLElement, scan: Scan): HTMLElement[] {
  return [...scan.open(BUTTON, list)].filter(
    (button) => isInRow(button, list) && !isButtonTool(button, scan),
  );
}

/** A grid that is a component may have a toolbar too. */
export function isInRow(element: Element, list: Element): boolean {
  const isInTable = list.contains(element.closest(ROW)) && !element.closest(`${HEADER}, thead`);
  return isInTable || !list.querySelector(ROW);
}

export function pagersOf(list: HTMLElement, scan: Scan): HTMLElement[] {
  const selector = `${KIT_PAGER}, ${OWN_PAGER}`;
  const around = withAncestors(list).slice(0, PAGER_LEVELS);
  const found =
    around.map((holder) => [...scan.open(selector, holder)]).find(({ length }) => length) ?? [];
  return found.filter(
    (each) =>
      !each.contains(list) && !found.some((other) => other !== each && other.contains(each)),
  );
}

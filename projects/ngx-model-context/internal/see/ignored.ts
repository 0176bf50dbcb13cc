import { withAncestors } from './ancestors';
import { CELL, covers, leadingHeaderRows, place, ROW, widthOf } from './cells';
import { isDisplayed } from './visibility';

export const IGNORE_ATTRIBUTE = 'toolignore';
const MARKED = `[${IGNORE_ATTRIBUTE}]`;
const TABLE = 'table, [role=table], [role=grid], [role=treegrid]';

/** Whether the app keeps it from agents: by `toolIgnore` on it, round it or on its column's header. */
export function isIgnored(element: Element): boolean {
  return withAncestors(element).some(isIgnoredItself);
}

/** The same for a walk down the page, which has asked about all that is round it. */
export function isIgnoredItself(element: Element): boolean {
  return hasIgnoreMark(element) || (element.matches(CELL) && isInIgnoredColumn(element));
}

export function hasIgnoreMark(element: Element): boolean {
  return element.hasAttribute(IGNORE_ATTRIBUTE);
}

export function holdsIgnored(element: Element): boolean {
  return element.querySelector(MARKED) !== null;
}

/** A header that a narrow screen hides still keeps its column back. */
function isInIgnoredColumn(cell: Element): boolean {
  const [row, table] = [cell.closest(ROW), cell.closest(TABLE)];
  const headerRows = row && table ? headerRowsOf(table) : [];
  if (!headerRows.some(holdsIgnored)) return false;

  // A row of another width has cells from above, or spare ones that a style hides.
  const isRegular = widthOf(place([row!])[0]) === widthOf(place(headerRows)[0]);
  const rows = isRegular ? [row!] : Array.from(row!.parentElement!.children);
  return (isRegular ? [undefined] : [undefined, isDisplayed]).some((counts) => {
    const headers = place(headerRows, counts).flat();
    const own = place(rows, counts)[rows.indexOf(row!)].find((each) => each.cell === cell);
    const ignored = headers.filter((header) => hasIgnoreMark(header.cell));
    return (
      own &&
      (own.span === 1 || own.span < widthOf(headers)) &&
      ignored.some((header) => covers(header, own.column) || covers(own, header.column))
    );
  });
}

/** A table that scrolls under fixed headers may have them in a table of their own, just before it. */
function headerRowsOf(table: Element): Element[] {
  const own = leadingHeaderRows(table);
  const before = table.previousElementSibling ?? table.parentElement?.previousElementSibling;
  return own.length || !before || before.querySelector('td') ? own : leadingHeaderRows(before);
}

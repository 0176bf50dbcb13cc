export const ROW = 'tr, [role=row]';
export const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const HEADER_CELL = 'th:not([scope=row]), [role=columnheader]';

/** A cell, and the columns that it covers. */
export interface Placed {
  readonly cell: HTMLElement;
  readonly column: number;
  readonly span: number;
}

export function isHeaderRow(row: Element): boolean {
  return row.querySelector(`:is(${CELL}):not(${HEADER_CELL})`)
    ? row.matches('thead > *')
    : row.querySelector(HEADER_CELL) !== null;
}

/** The header rows that a table starts with, hidden or not. */
export function leadingHeaderRows(holder: ParentNode): Element[] {
  const rows = [];
  let row = holder.querySelector(ROW);
  for (; row && isHeaderRow(row); row = row.nextElementSibling) rows.push(row);
  return rows;
}

/** Gives each cell of some rows its columns. One that spans rows is in each of them. */
export function place(rows: readonly Element[], counts?: (cell: Element) => boolean): Placed[][] {
  const cellsOf = (holder: Element): HTMLElement[] =>
    (Array.from(holder.children) as HTMLElement[])
      .filter((child) => counts?.(child) ?? true)
      .flatMap((child) => (child.matches(CELL) ? child : cellsOf(child)));
  let above: { placed: Placed; rowsLeft: number }[] = [];
  return rows.map((row) => {
    const fromAbove = above.map(({ placed }) => placed);
    above = above.filter((each) => --each.rowsLeft > 0);
    let column = 0;
    const own = cellsOf(row).map((cell) => {
      const count = (name: string, usual = 1): number =>
        Number(cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`) ?? usual);
      while (fromAbove.some((each) => covers(each, column))) column++;
      const placed = {
        cell,
        column: count('colindex', column + 1) - 1,
        span: count('colspan') || 1,
      };
      // A span of 0 reaches the end of its group.
      const rowsLeft = (count('rowspan') || Infinity) - 1;
      if (rowsLeft) above.push({ placed, rowsLeft });
      column = placed.column + placed.span;
      return placed;
    });
    return [...fromAbove, ...own];
  });
}

export function covers({ column, span }: Placed, index: number): boolean {
  return index >= column && index < column + span;
}

export function widthOf(cells: readonly Placed[]): number {
  return Math.max(0, ...cells.map(({ column, span }) => column + span));
}

import { labelOf } from 'ngx-model-context/internal/see';
import { isRendered, isSeen, textIn, valueIn, wordsIn } from './seen';

export const ROW = 'tr, [role=row]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const HEADER_CELL = 'th:not([scope=row]), [role=columnheader]';

/** A cell, and the columns that it covers. */
export interface Placed {
  readonly cell: HTMLElement;
  readonly column: number;
  readonly span: number;
}

export interface Column {
  /** What a row's cells call it. A column that agents must not see has none. */
  readonly key: string | undefined;
  /** The lowest of its headers. */
  readonly header: HTMLElement | undefined;
}

/** The rows of the table or the grid in an element, less those of a table inside a cell. */
export function rowsIn(host: Element): HTMLElement[] {
  const rows = Array.from(host.querySelectorAll<HTMLElement>(ROW));
  const hasInner = host.querySelector(`:is(${ROW}) :is(${ROW})`);
  return hasInner ? rows.filter((row) => !host.contains(row.parentElement!.closest(ROW))) : rows;
}

export function isHeaderRow(row: Element): boolean {
  return (
    row.matches('thead > *') ||
    (!row.querySelector(`:is(${CELL}):not(${HEADER_CELL})`) &&
      row.querySelector(HEADER_CELL) !== null)
  );
}

/** The header rows, which come first. It does not look at the others. */
export function headerRowsIn(host: Element): HTMLElement[] {
  const first = host.querySelector<HTMLElement>(ROW);
  if (!first || !isHeaderRow(first)) return [];
  // A grid may keep its pinned columns in groups of their own.
  const holder = first.hasAttribute('aria-rowindex') ? host : first.parentElement!;
  const rows =
    holder.localName === 'thead' || holder === host
      ? rowsIn(holder)
      : (Array.from(holder.children) as HTMLElement[]);
  const end = holder === host ? -1 : rows.findIndex((row) => !isHeaderRow(row));
  return (end < 0 ? rows.filter(isHeaderRow) : rows.slice(0, end)).filter(isRendered);
}

/** Gives each cell of some rows its columns. One that spans rows is in each of them. */
export function place(rows: readonly HTMLElement[]): Placed[][] {
  let above: { placed: Placed; rowsLeft: number }[] = [];
  return rows.map((row, index) => {
    if (row.parentElement !== rows[index - 1]?.parentElement) above = [];
    const all = above.map(({ placed }) => placed);
    above = above.filter((each) => --each.rowsLeft > 0);
    let column = 0;
    for (const cell of cellsOf(row)) {
      const count = (name: string): number =>
        Number(cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`) ?? 1);
      while (all.some((each) => column >= each.column && column < each.column + each.span))
        column++;
      if (cell.hasAttribute('aria-colindex')) column = count('colindex') - 1;
      const placed = { cell, column, span: Math.min(count('colspan') || 1, 1000) };
      // A span of 0 reaches the end of its group.
      if (count('rowspan') !== 1)
        above.push({ placed, rowsLeft: (count('rowspan') || Infinity) - 1 });
      all.push(placed);
      column += placed.span;
    }
    return all.sort((a, b) => a.column - b.column);
  });
}

/** Knows a table's columns by their headers. No two have one key. */
export class Columns {
  private readonly byIndex = new Map<number, Column>();
  private readonly keys = new Set<string>();

  get all(): Column[] {
    return [...this.byIndex].sort(([a], [b]) => a - b).map(([, column]) => column);
  }

  /** A wide grid renders more of its headers as it scrolls. */
  learn(headerRows: readonly HTMLElement[]): this {
    return this.learnCells(place(headerRows).flat());
  }

  learnCells(headerCells: readonly Placed[]): this {
    const headers = new Map<number, Set<HTMLElement>>();
    for (const { cell, column, span } of headerCells) {
      for (let index = column; index < column + span; index++)
        headers.set(index, (headers.get(index) ?? new Set<HTMLElement>()).add(cell));
    }
    for (const [index, cells] of [...headers].sort(([a], [b]) => a - b)) {
      if (this.byIndex.has(index)) continue;
      // A second row may hold the columns' filters.
      const named = [...cells]
        .map((cell) => ({ cell, text: headerText(cell) }))
        .filter(({ text }) => text);
      const isIgnored = [...cells].some((cell) => cell.matches('[toolignore]'));
      const key = isIgnored
        ? undefined
        : this.newKey(named.map(({ text }) => text).join(' / '), index);
      this.byIndex.set(index, { key, header: named.at(-1)?.cell });
    }
    return this;
  }

  /** A cell with neither a header nor a value is left out. */
  read(cells: readonly Placed[]): [key: string, value: string | boolean][] {
    return cells.flatMap(({ cell, column }): [string, string | boolean][] => {
      if (!this.byIndex.has(column))
        this.byIndex.set(column, { key: this.newKey('', column), header: undefined });
      const { key, header } = this.byIndex.get(column)!;
      if (key === undefined || !isSeen(cell)) return [];
      const value = valueIn(cell);
      return header || value !== '' ? [[key, value]] : [];
    });
  }

  private newKey(text: string, index: number): string {
    const name = text || `column ${index + 1}`;
    let key = name;
    for (let count = 2; this.keys.has(key); count++) key = `${name} (${count})`;
    this.keys.add(key);
    return key;
  }
}

function cellsOf(holder: Element): HTMLElement[] {
  return (Array.from(holder.children) as HTMLElement[]).flatMap((child) =>
    !isRendered(child) ? [] : child.matches(CELL) ? child : cellsOf(child),
  );
}

function headerText(cell: HTMLElement): string {
  if (!isSeen(cell)) return '';
  const control = cell.querySelector('input:not([type=checkbox]), select, [role=combobox]');
  const text =
    control && isSeen(control)
      ? ''
      : (wordsIn(cell) || textIn(cell)).replace(/\[[x ]\]/, '').trim();
  return text || (cell.hasAttribute('aria-label') ? labelOf(cell) : '');
}

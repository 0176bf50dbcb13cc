import {
  hasIgnoreMark,
  isHeaderRow,
  isIgnored,
  isPresent,
  isVisible,
  leadingHeaderRows,
  type Placed,
  ROW,
  visibleText,
  widthOf,
} from 'ngx-model-context/internal/see';

const FILTER = 'input:not([type=checkbox]), select, [role=combobox]';
const NO_NAME = `${FILTER}, img, [role=img], [class*="material-icons"], [class*="material-symbols"]`;

export interface Column {
  /** What a row's cells call it. */
  readonly key: string;
  /** The lowest of its headers that has a name. */
  readonly header: HTMLElement | undefined;
  readonly isIgnored: boolean;
}

/** A table's columns, by their headers. No two have one key. */
export class Columns {
  readonly width: number;
  private readonly byIndex = new Map<number, Column>();
  private readonly keys = new Set<string>();

  constructor(headerCells: readonly Placed[]) {
    this.width = widthOf(headerCells);
    const headers = new Map<number, Set<HTMLElement>>();
    for (const { cell, column, span } of [...headerCells].sort((a, b) => a.column - b.column)) {
      for (let index = column; index < column + Math.min(span, 1000); index++)
        headers.set(index, (headers.get(index) ?? new Set<HTMLElement>()).add(cell));
    }
    for (const [index, cells] of headers) this.add(index, [...cells]);
  }

  /** Those that have a name and that agents may see, from left to right. */
  get named(): Column[] {
    return [...this.byIndex.values()].filter(({ header }) => header);
  }

  at(index: number): Column {
    return this.byIndex.get(index) ?? this.add(index, []);
  }

  private add(index: number, cells: readonly HTMLElement[]): Column {
    const isKeptBack = cells.some(hasIgnoreMark);
    const all = (isKeptBack ? [] : cells)
      .filter(isShown)
      .map((cell) => ({ cell, name: nameOf(cell) }))
      .filter(({ name }) => name);
    // A second row may hold the columns' filters.
    const plain = all.filter(({ cell }) => !cell.querySelector(FILTER));
    const named = plain.length ? plain : all;
    const name = named.map((each) => each.name).join(' / ') || `column ${index + 1}`;
    let key = name;
    for (let count = 2; this.keys.has(key); count++) key = `${name} (${count})`;
    this.keys.add(key);
    const column = { key, header: named.at(-1)?.cell, isIgnored: isKeptBack };
    this.byIndex.set(index, column);
    return column;
  }
}

/** The header rows, which come first. It does not look at the others. */
export function headerRowsIn(root: ParentNode): Element[] {
  const rows = leadingHeaderRows(root);
  // A grid may keep the headers of its pinned columns in rows of their own.
  if (rows[0]?.hasAttribute('aria-rowindex'))
    return Array.from(root.querySelectorAll(ROW)).filter(isHeaderRow);
  const isTitle = (row: Element): boolean =>
    row.childElementCount === 1 && !row.matches('thead > *');
  const title = rows.findIndex((row, index) => index > 0 && isTitle(row));
  return title < 0 ? rows : rows.slice(0, title);
}

function nameOf(header: HTMLElement): string {
  const picture = header.querySelector('img, [role=img]');
  const shownPicture = picture && isShown(picture) ? picture : undefined;
  const names = [
    header.getAttribute('toolvalue'),
    visibleText(header, (part) => part.matches(NO_NAME) || !isVisible(part), { isVetted: true }),
    ...[header, shownPicture].flatMap((each) =>
      ['aria-label', 'alt', 'title'].map((name) => each?.getAttribute(name)),
    ),
  ];
  return names.find(Boolean) ?? '';
}

function isShown(part: Element): boolean {
  return isPresent(part) && isVisible(part) && !isIgnored(part) && part.ariaHidden !== 'true';
}

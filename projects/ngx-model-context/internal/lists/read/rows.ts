import { BUTTON } from 'ngx-model-context/internal/see';
import { cardsIn } from './cards';
import { rowsInGroups } from './groups';
import { cellsIn, isHead, standUnder } from './head';
import type { Row } from './row';
import { isSeenWithin, linesIn, textIn } from './seen';
import { type Columns, isHeaderRow, place, type Placed, ROW, rowsIn } from './table';

const SAYS_EMPTY = /^(no|nothing|none|there (is|are) no|loading)\b/i;
const MARKED_EMPTY = '[class*=empty], [class*=no-data], [class*=no-result], [class*=placeholder]';

/** The rows that a person can see in a list, in their order. */
export function seenRows(
  host: HTMLElement,
  columns: Columns,
  isPager: (part: Element) => boolean,
): Row[] {
  const isSeenIn = memo((holder: Element) => isSeenWithin(holder, host));
  const isSeenRow = (row: Element): boolean =>
    isSeenIn(row.parentElement!) && isSeenWithin(row, row.parentElement!);
  const first = host.querySelector(ROW);
  const cards =
    first && !isInCard(first, host) ? undefined : cardsIn(host, isPager).filter(isSeenRow);
  const rows = cards
    ? (rowsInGroups(cards) ?? cardRows(cards, columns))
    : tableRows(host, columns, isSeenRow);
  const isNotice = rows.length === 1 && (rows[0].isAside || saysEmpty(rows[0]));
  return isNotice ? [] : rows;
}

/** A row's cells by their keys, or its lines. */
export function contentOf(row: Row, columns: Columns): [key: string, value: string | boolean][] {
  if (row.cells && !row.isAside) return columns.read(row.cells());
  return linesIn(row.elements[0])
    .split('\n')
    .map((line, index) => [`${index}`, line]);
}

/** Cards that line up under a head have cells, as a table's rows do. */
function cardRows(cards: readonly HTMLElement[], columns: Columns): Row[] {
  const first = cards[0]?.parentElement!.firstElementChild;
  const head = first && isHead(first) ? cellsIn(first) : undefined;
  if (head) columns.learnCells(head);
  return cards.map((card) => {
    const cells = head && cellsIn(card);
    const isLinedUp = cells && standUnder(cells, head);
    return { elements: [card], isAside: false, ...(isLinedUp && { cells: () => cells }) };
  });
}

function tableRows(
  host: HTMLElement,
  columns: Columns,
  isSeenRow: (row: Element) => boolean,
): Row[] {
  const all = rowsIn(host);
  const headers = all.filter(
    (row, index) =>
      (index < 10 || row.hasAttribute('aria-rowindex')) &&
      isHeaderRow(row) &&
      !isGroupHeading(row, index),
  );
  const body = all.filter(
    (row) => !headers.includes(row) && !row.matches('tfoot > *, [class*=footer-row]'),
  );
  const spanning = host.querySelector(':is(td, th):is([rowspan]:not([rowspan="1"]))')
    ? place(body.filter((row) => row.checkVisibility?.() !== false))
    : undefined;
  const placed = new Map(
    spanning &&
      body
        .filter((row) => row.checkVisibility?.() !== false)
        .map((row, index) => [row, spanning[index]]),
  );
  const headerCount = Math.max(
    0,
    ...headers.map((row) => Number(row.getAttribute('aria-rowindex'))),
  );

  const parts = new Map<unknown, HTMLElement[]>();
  for (const row of body.filter(isSeenRow)) {
    const key = row.getAttribute('aria-rowindex') ?? row;
    if (!parts.get(key)?.push(row)) parts.set(key, [row]);
  }
  const width = columns.all.length;
  const rows = [...parts].map(([key, elements]): Row => {
    const cells = (): Placed[] =>
      elements
        .flatMap((row) => placed.get(row) ?? place([row])[0])
        .sort((a, b) => a.column - b.column);
    const [only, other] = elements[0].childElementCount === 1 ? cells() : [];
    return {
      elements,
      cells,
      index: typeof key === 'string' ? Number(key) - headerCount - 1 : undefined,
      isAside: Boolean(only && !other && only.span > 1 && only.span >= width - 1),
    };
  });
  const shown = rows.filter((row) => !row.isAside || textIn(row.elements[0]));
  return shown.every(({ index }) => index !== undefined)
    ? shown.sort((a, b) => a.index! - b.index!)
    : shown;
}

function isGroupHeading(row: Element, index: number): boolean {
  return index > 0 && !row.matches('thead > *, [role=row]') && row.childElementCount === 1;
}

/** Each card may hold a small table of its own. */
function isInCard(row: Element, host: Element): boolean {
  const tables = host.querySelectorAll('table');
  return (
    tables.length > 1 &&
    !host.matches('table, [role]') &&
    tables[0].contains(row) &&
    !tables[0].contains(tables[1]) &&
    Array.from(tables).every((table) => table.querySelector('td:not(:empty)'))
  );
}

function saysEmpty({ elements: [element], cells }: Row): boolean {
  const isBare =
    !element.querySelector(`${BUTTON}, a[href], input`) && (!cells || cells().length === 1);
  return (
    element.matches(MARKED_EMPTY) ||
    (!cells && !textIn(element)) ||
    (isBare && SAYS_EMPTY.test(textIn(element)) && !linesIn(element).includes('\n'))
  );
}

function memo<T extends object>(test: (thing: T) => boolean): (thing: T) => boolean {
  const known = new Map<T, boolean>();
  return (thing) => known.get(thing) ?? known.set(thing, test(thing)).get(thing)!;
}

import { KIT_FIXED_ROW, KIT_LOADING_ROW } from 'ngx-model-context/internal/kits/lists';
import { isHeaderRow, place, type Placed, ROW, widthOf } from 'ngx-model-context/internal/see';
import {
  contentText,
  hasLayout,
  isRendered,
  isSeen,
  isSeenWithin,
  type Origin,
  originsIn,
} from 'ngx-model-context/internal/see/reading';
import { groupBy } from 'ngx-model-context/internal/util';
import { Columns, headerRowsIn } from './columns';
import { hasContent, mostCommon, type Row, type Rows } from './row';
import { treePlaces } from './tree-rows';

const FIXED = `tfoot > *, ${KIT_FIXED_ROW}`;
const FRAME = `${FIXED}, thead > *, ${KIT_LOADING_ROW}`;
const SPANS_COLUMNS = '[colspan]:not([colspan="1"]), [aria-colspan]:not([aria-colspan="1"])';
const SPANS_ROWS =
  ':is(td, th)[rowspan]:not([rowspan="1"]), [aria-rowspan]:not([aria-rowspan="1"])';
/** So many rows show how wide a table is. */
const SAMPLE = 20;

/** A row before it is known what kind it is. */
interface Line {
  readonly elements: HTMLElement[];
  readonly origin: Origin | undefined;
  readonly cells: () => Placed[];
}

/** The rows of the table or the grid in `root`, which is the list's element or a shadow root in it. */
export function tableRows(root: ParentNode, host: HTMLElement): Rows {
  const headerRows = headerRowsIn(root);
  const all = outermostRows(root);
  const body = all.filter((row) => !headerRows.includes(row) && !isFrame(row));
  const sample = place(body.slice(0, SAMPLE));
  const width = Math.max(0, ...sample.map(widthOf));
  // Cells go by their place in the markup, so that a hidden header shifts none. Only where the
  // markup has spare cells, as for a narrow screen, do they go by what is rendered.
  const counts =
    width > widthOf(place(headerRows).flat()) && headerRows.length ? isRendered : undefined;
  const columns = new Columns(place(headerRows, counts).flat());
  const cellsOf = cellFinder(root, body, counts);

  const originOf = originsIn(host);
  const lines = [...groupBy(seenRows(body, host), rowKey).values()].map((elements): Line => ({
    elements,
    origin: originOf(elements[0]),
    cells: () => elements.flatMap(cellsOf).sort((a, b) => a.column - b.column),
  }));
  // A sum or a notice may span more columns than there are.
  const mostCells = Math.max(columns.width, ...sample.map(({ length }) => length));
  const kindOf = classifier(lines, mostCells, root);
  const aria = ariaPlaces(headerRows, all);
  const treePlaceOf = treePlaces(root);
  const rows: Row[] = [];
  for (const line of lines) {
    const { elements, cells } = line;
    const kind = kindOf(line);
    if (kind)
      rows.push(
        Object.assign(
          { elements, cells, kind, index: aria.indexOf(elements[0]) },
          treePlaceOf?.(elements[0]),
        ),
      );
  }
  if (rows.every(({ index }) => index !== undefined)) rows.sort((a, b) => a.index! - b.index!);
  return { rows, columns, ariaTotal: aria.total };
}

/** Less the rows of a table inside a cell. */
function outermostRows(root: ParentNode): HTMLElement[] {
  const rows = Array.from(root.querySelectorAll<HTMLElement>(ROW));
  let outer: Element | undefined;
  return rows.filter((row) => !outer?.contains(row) && (outer = row));
}

/** A footer, a pinned sum, or headers that a later group repeats. */
function isFrame(row: Element): boolean {
  const mayBeHeader = row.firstElementChild?.localName !== 'td' && row.childElementCount > 1;
  return row.matches(FRAME) || (mayBeHeader && isHeaderRow(row));
}

function seenRows(rows: readonly HTMLElement[], host: Element): HTMLElement[] {
  let holder: Element | null | undefined;
  let isHolderSeen = false;
  return rows.filter((row) => {
    if (row.parentElement !== holder) {
      holder = row.parentElement;
      isHolderSeen = !holder || isSeenWithin(holder, host);
    }
    return isHolderSeen && isSeen(row);
  });
}

function rowKey(row: Element): unknown {
  return row.getAttribute('aria-rowindex') ?? row;
}

/** A cell that spans rows is in each of them, so such a table is placed as a whole. */
function cellFinder(
  root: ParentNode,
  body: readonly HTMLElement[],
  counts: typeof isRendered | undefined,
): (row: HTMLElement) => Placed[] {
  if (!root.querySelector(SPANS_ROWS)) return (row) => place([row], counts)[0];
  const placed = new Map<Element, Placed[]>();
  for (const group of groupBy(body.filter(isRendered), (row) => row.parentElement).values())
    place(group, counts).forEach((cells, index) => placed.set(group[index], cells));
  return (row) => placed.get(row) ?? [];
}

/** Tells records by the loop that made them, and the rest by their shape. A spacer has no kind. */
function classifier(
  lines: readonly Line[],
  width: number,
  root: ParentNode,
): (line: Line) => Row['kind'] | undefined {
  const hasSpans = root.querySelector(SPANS_COLUMNS) !== null;
  const isAcross = ({ elements, cells }: Line): boolean => {
    if (elements[0].childElementCount > 1) return false;
    const [only, other] = cells();
    return !other && (!only || only.span > 1 || (width > 1 && !only.cell.ariaColIndex));
  };
  const ordinary = new Set(lines.filter((line) => !isAcross(line)));
  const repeated = [...ordinary].filter(({ origin }) => origin?.rounds.length);
  const usual = mostCommon(repeated.map(({ origin }) => origin!.template));
  let lastRound: object | undefined;

  return (line) => {
    const { origin, elements } = line;
    const [row] = elements;
    const round = origin?.rounds[0]?.view;
    const isFlat = hasLayout(row) && row.offsetHeight <= 1;
    if ((isFlat || !ordinary.has(line)) && !contentText(row)) return undefined;
    if (!ordinary.has(line)) return 'aside';
    // Blank rows that a loop repeats may stand for records that are on their way.
    if (!elements.some(hasContent)) return round && !isFlat ? 'unsure' : undefined;
    const spans = hasSpans && row.querySelector(`:scope > :is(${SPANS_COLUMNS})`) !== null;
    if (!usual)
      return ordinary.size === 1 ? kindOfLoneRow(line, spans) : spans ? 'unsure' : 'record';
    if (!round || round === lastRound) return spans ? 'aside' : 'unsure';
    if (spans || origin!.template !== usual) return 'unsure';
    lastRound = round;
    return 'record';
  };
}

/** Beside a loop that has no rounds, it may say that there are no records, or be their sum. */
function kindOfLoneRow({ origin, elements: [row], cells }: Line, spans: boolean): Row['kind'] {
  if (origin?.isConditional && cells().filter(({ cell }) => hasContent(cell)).length < 2)
    return 'aside';
  const hasBlock = Array.from(row.parentNode!.childNodes).some((node) => node instanceof Comment);
  return spans || (origin && hasBlock) ? 'unsure' : 'record';
}

/** A grid's own numbers count its headers and its pinned rows too. */
function ariaPlaces(
  headerRows: readonly Element[],
  all: readonly Element[],
): { total?: number; indexOf(row: Element): number | undefined } {
  const grid = all[0]?.closest('[aria-rowcount]');
  const numberOf = (row: Element): number => Number(row.getAttribute('aria-rowindex'));
  const isNumbered = all.at(-1)?.hasAttribute('aria-rowindex');
  if (!grid && !isNumbered) return { indexOf: () => undefined };
  const frame = all.filter((row) => headerRows.includes(row) || row.matches(FIXED));
  const numbers = [...new Set(frame.map(numberOf))].filter(Boolean);
  const count = Number(grid?.getAttribute('aria-rowcount') ?? -1);
  return {
    total: count < 0 ? undefined : count - (numbers.length || frame.length),
    indexOf: (row) =>
      numberOf(row)
        ? numberOf(row) - 1 - numbers.filter((each) => each < numberOf(row)).length
        : undefined,
  };
}

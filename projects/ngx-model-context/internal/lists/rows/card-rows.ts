import { OWN_PAGER } from 'ngx-model-context/internal/kits/lists';
import { BUTTON, shapeOf } from 'ngx-model-context/internal/see';
import { contentText, PRESSABLE } from 'ngx-model-context/internal/see/reading';
import { groupBy } from 'ngx-model-context/internal/util';
import { underHead } from './card-head';
import { HEADING, LIST_ITEM, type Piece, piecesIn } from './pieces';
import { hasContent, mostCommon, type Row, type Rows } from './row';
import { writtenOutRows } from './written-out-rows';

/** So many cards show what all of a loop's are like. */
const SAMPLE = 5;

/**
 * The cards in an element. They are what a template's loop repeats there, so a notice, a heading or
 * a sum is told from a record by how it came to be, in any language.
 *
 * `known` has the shapes that this list's records have had.
 */
export function cardRows(host: HTMLElement, known: Set<string>): Rows {
  const pieces = piecesIn(host);
  const run = mainRun(pieces, host, known);
  if (!run) return writtenOutRows(host, known);
  const rows = rowsOfRun(pieces, run);
  known.add(shapeOf(run[0].element));

  const groups = groupsIn(run);
  if (!groups) return rows;
  const ofRun = new Set(run);
  const inner = pieces.flatMap((piece) => (ofRun.has(piece) ? piecesIn(piece.element) : piece));
  const innerRun = mainRun(inner, host, known);
  if (!innerRun) return rows;
  return { ...rowsOfRun(inner, innerRun), isUnsure: groups === 'titled', ungrouped: rows };
}

/** What the loop with the most to say has made. A row of buttons, as in a toolbar, comes last. */
function mainRun(pieces: readonly Piece[], host: Element, known: Set<string>): Piece[] | undefined {
  const repeated = pieces.filter(({ round }) => round);
  const runs = [...groupBy(repeated, ({ round }) => round!.template).values()];
  const isList = ([{ element }]: Piece[]): boolean =>
    known.has(shapeOf(element)) ||
    element.parentElement === host ||
    Boolean(element.parentElement?.matches('[role=list], [role=listbox]'));
  const ofCards = runs.filter((run) => !areControls(run));
  const candidates = ofCards.length ? ofCards : runs.filter(isList);
  if (candidates.length < 2) return candidates[0];
  const weightOf = (run: Piece[]): number =>
    run.reduce(
      (sum, { element }) => sum + (element.matches(HEADING) ? 0 : element.textContent.length + 1),
      0,
    );
  return candidates
    .map((run) => ({ run, weight: weightOf(run) }))
    .sort((a, b) => b.weight - a.weight)[0].run;
}

function areControls(run: readonly Piece[]): boolean {
  return run.slice(0, SAMPLE).every(({ element }) => {
    const inner = element.querySelector(PRESSABLE);
    const text = element.textContent.trim();
    const control = inner?.textContent.trim() === text ? inner : element;
    const isPageNumber = /^\P{L}{1,4}$/u.test(text) && Boolean(inner ?? element.closest(OWN_PAGER));
    return (
      isPageNumber || (control.matches(`${BUTTON}, [role=radio], label`) && lineCount(element) < 2)
    );
  });
}

/**
 * Whether each of a loop's cards only groups the cards of an inner loop. Under a title they may as
 * well be the lines of one record.
 */
function groupsIn(run: readonly Piece[]): 'bare' | 'titled' | undefined {
  const kinds = run.slice(0, SAMPLE).flatMap(({ element }) => {
    const inner = piecesIn(element);
    const cards = inner.filter(({ round }) => round).map((piece) => piece.element);
    if (!cards.length) return lineCount(element) > 2 ? 'card' : [];
    const rest = inner.filter(({ round }) => !round).map((piece) => piece.element);
    const restLines = lineCount(element) - cards.reduce((sum, card) => sum + lineCount(card), 0);
    const hasOwnButtons = rest.some((part) => part.querySelector(BUTTON) ?? part.matches(BUTTON));
    const isHeaded = rest.some((part) => part.matches(HEADING) || part.querySelector(HEADING));
    const isWhole = (card: HTMLElement): boolean =>
      card.matches(LIST_ITEM) ||
      lineCount(card) > 1 ||
      (restLines > 0 && (card.querySelector(BUTTON) !== null || (isHeaded && isStacked(card))));
    if (restLines > 2 || hasOwnButtons || !cards.every(isWhole)) return 'card';
    return restLines > 0 ? 'titled' : 'bare';
  });
  if (!kinds.length || kinds.includes('card')) return undefined;
  return kinds.includes('titled') ? 'titled' : 'bare';
}

function isStacked(card: Element): boolean {
  return !getComputedStyle(card).display.startsWith('inline');
}

function lineCount(part: Element): number {
  return contentText(part, { asLines: true }).split('\n').filter(Boolean).length;
}

function rowsOfRun(pieces: readonly Piece[], run: readonly Piece[]): Rows {
  const worded = run.filter(({ element }) => hasContent(element));
  // Blank cards may stand for records that are on their way.
  if (!worded.length)
    return { rows: run.map(({ element }) => ({ elements: [element], kind: 'unsure' })) };
  const rounds = groupBy(worded, ({ round }) => round!.view);
  const usual = usualPiece(worded, rounds.size);
  const others = groupBy(
    pieces.filter(({ round }) => round),
    ({ round }) => round!.template,
  );
  const toolbars = new Set(
    [...others.values()].filter((each) => each !== run && areControls(each)).flat(),
  );
  const outerLoops = new Set(usual.origin!.rounds.slice(1).map(({ template }) => template));
  const rows: (Row & { elements: HTMLElement[] })[] = [];
  const records = new Map<object, HTMLElement[]>();

  const kindOf = (piece: Piece): Row['kind'] => {
    const { element, round, origin } = piece;
    if (
      element.matches('[role=alert], [role=status]') ||
      (element.matches(HEADING) && piece !== usual && origin?.template !== usual.origin!.template)
    )
      return 'aside';
    const isAlike = shapeOf(element) === shapeOf(usual.element);
    if (!round)
      return isAlike ||
        (element.matches(LIST_ITEM) && element.parentElement === usual.element.parentElement)
        ? 'unsure'
        : 'aside';
    if (outerLoops.has(round.template)) return isAlike ? 'unsure' : 'aside';
    if (round.template !== usual.round!.template)
      return isAlike && round.loop !== usual.round!.loop ? 'record' : 'unsure';
    if (origin!.template === usual.origin!.template) return 'record';
    return rounds.get(round.view)!.length > 1 ? 'aside' : 'unsure';
  };
  for (const piece of pieces) {
    const { element, round, origin } = piece;
    if (!hasContent(element) || (toolbars.has(piece) && round!.template !== usual.round!.template))
      continue;
    // What a round makes after its card belongs to that card, but for a button that loads more.
    const record = origin?.rounds.map(({ view }) => records.get(view)).find(Boolean);
    if (isOnlyControl(element) && (!round || (record && origin!.isConditional))) continue;
    if (record) record.push(element);
    else {
      const row = { elements: [element], kind: kindOf(piece) };
      rows.push(row);
      if (row.kind === 'record') records.set(round!.view, row.elements);
    }
  }
  const table = underHead(rows);
  return { ...table, rows: withoutFrame(table.rows) };
}

/** A piece that each round makes, or else one that most do. */
function usualPiece(pieces: readonly Piece[], roundCount: number): Piece {
  const cards =
    pieces.length > roundCount ? pieces.filter(({ element }) => !element.matches(HEADING)) : pieces;
  const pool = cards.length ? cards : pieces;
  const template = mostCommon(pool.map(({ origin }) => origin!.template));
  return pool.findLast(({ origin }) => origin!.template === template)!;
}

function isOnlyControl(element: Element): boolean {
  const controls = element.matches(PRESSABLE)
    ? [element]
    : Array.from(element.querySelectorAll(PRESSABLE));
  const text = (part: Element): string => part.textContent.replace(/\s/g, '');
  return controls.length > 0 && controls.map(text).join('') === text(element);
}

/** What stands before all the cards or after them is no part of the list, but for the first group's title. */
function withoutFrame(rows: readonly Row[]): Row[] {
  const isCard = ({ kind }: Row): boolean => kind !== 'aside';
  const first = rows.findIndex(isCard);
  const inner = rows.slice(first, rows.findLastIndex(isCard) + 1);
  const title = inner.find((row) => !isCard(row));
  const before = rows[first - 1];
  const isTitle = title && before && shapeOf(before.elements[0]) === shapeOf(title.elements[0]);
  return isTitle ? [before, ...inner] : inner;
}

import { shapeOf } from 'ngx-model-context/internal/see';
import { LINK, PRESSABLE } from 'ngx-model-context/internal/see/reading';
import { groupBy } from 'ngx-model-context/internal/util';
import { underHead } from './card-head';
import { areControls, HEADING, LIST_ITEM, type Piece, runsIn } from './pieces';
import { hasContent, mostCommon, type Row, type Rows } from './row';

/** The rows of a list whose records one loop makes: each of its rounds, and what stands among them. */
export function rowsOfRun(pieces: readonly Piece[], run: readonly Piece[]): Rows {
  const worded = run.filter(({ element }) => hasContent(element));
  // Blank cards may stand for records that are on their way.
  if (!worded.length)
    return { rows: run.map(({ element }) => ({ elements: [element], kind: 'unsure' })) };
  const rounds = groupBy(worded, ({ round }) => round!.view);
  const usual = usualPiece(worded);
  const isOther = ([{ round }]: Piece[]): boolean => round!.template !== usual.round!.template;
  const toolbars = new Set(runsIn(pieces).filter(isOther).filter(areControls).flat());
  const rows: Row[] = [];
  const records = new Map<object, HTMLElement[]>();

  for (const piece of pieces.filter(({ element }) => hasContent(element))) {
    const { element, round, origin } = piece;
    // What a round makes after its card belongs to that card, but for a button that loads more.
    const record = origin?.rounds.map(({ view }) => records.get(view)).find(Boolean);
    const isExtra = record ? origin!.isConditional : !round;
    if (!record && toolbars.has(piece)) continue;
    if (isExtra && isOnlyControl(element, usual.element)) continue;
    if (record) record.push(element);
    else {
      const elements = [element];
      const kind = kindOf(piece, usual, (rounds.get(round?.view ?? piece)?.length ?? 0) > 1);
      rows.push({ elements, kind });
      if (kind === 'record') records.set(round!.view, elements);
    }
  }
  const table = underHead(rows);
  return { ...table, rows: withoutFrame(table.rows) };
}

/** `hasCompany` says that the piece's round makes a card beside it. */
function kindOf({ element, round, origin }: Piece, usual: Piece, hasCompany: boolean): Row['kind'] {
  if (round && origin!.template === usual.origin!.template) return 'record';
  if (element.matches(`${HEADING}, [role=alert], [role=status]`)) return 'aside';
  const isAlike = shapeOf(element) === shapeOf(usual.element);
  if (!round) {
    const isItem =
      element.matches(LIST_ITEM) && element.parentElement === usual.element.parentElement;
    return isAlike || isItem ? 'unsure' : 'aside';
  }
  if (round.template === usual.round!.template) return hasCompany ? 'aside' : 'unsure';
  // The loop round the records' own makes their groups' titles. Another beside it makes another group.
  if (usual.origin!.rounds.some(({ template }) => template === round.template))
    return isAlike ? 'unsure' : 'aside';
  return isAlike && round.loop !== usual.round!.loop ? 'record' : 'unsure';
}

/** A piece that each round makes, or else one that most do. */
function usualPiece(pieces: readonly Piece[]): Piece {
  const always = pieces.filter(({ origin }) => !origin!.isConditional);
  const cards = pieces.filter(({ element }) => !element.matches(HEADING));
  const pool = [always, cards, pieces].find(({ length }) => length)!;
  const template = mostCommon(pool.map(({ origin }) => origin!.template));
  return pool.findLast(({ origin }) => origin!.template === template)!;
}

/** A link that looks like the cards may be one. */
function isOnlyControl(element: Element, card: Element): boolean {
  const controls = element.matches(PRESSABLE)
    ? [element]
    : Array.from(element.querySelectorAll(PRESSABLE));
  const text = (part: Element): string => part.textContent.replace(/\s/g, '');
  const mayBeCard =
    shapeOf(element) === shapeOf(card) && controls.some((each) => each.matches(LINK));
  return controls.length > 0 && !mayBeCard && controls.map(text).join('') === text(element);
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

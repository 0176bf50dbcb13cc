import { KIT_PAGER, OWN_PAGER } from 'ngx-model-context/internal/kits/lists';
import { BUTTON } from 'ngx-model-context/internal/see';
import {
  contentText,
  isSeen,
  type Origin,
  originsIn,
  PRESSABLE,
  type Round,
  shownChildren,
} from 'ngx-model-context/internal/see/reading';
import { groupBy } from 'ngx-model-context/internal/util';

/** So many cards show what all of a loop's are like. */
export const SAMPLE = 5;
export const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
export const LIST_ITEM = 'li, [role=listitem]';
const NO_CARD = `hr, script, style, select, input, textarea, [role=separator], [role=combobox], [role=menu], [role=tab], [toolpager], [toolfilter], [toolmore], [toolback], ${KIT_PAGER}`;

/** A part of a list of cards: something that a loop repeats, or a whole that holds no such thing. */
export interface Piece {
  readonly element: HTMLElement;
  readonly origin: Origin | undefined;
  /** The innermost loop's round, if a loop has made it. */
  readonly round: Round | undefined;
}

/** The outermost things that loops repeat in an element, and what stands between them. */
export function piecesIn(holder: Element): Piece[] {
  const originOf = originsIn(holder);
  const within = (parent: Element): Piece[] =>
    partsOf(parent).flatMap((element) => {
      const origin = originOf(element);
      const piece = { element, origin, round: origin?.rounds[0] };
      if (piece.round) return piece;
      const inner = within(element);
      return isWrapper(element, inner) ? inner : piece;
    });
  return within(holder);
}

/** The children that are seen, and are neither controls of the list nor rules. */
export function partsOf(parent: Element): HTMLElement[] {
  return shownChildren(parent).filter((part) => !part.matches(NO_CARD) && isSeen(part));
}

/** A card that stands alone may repeat things of its own, such as tags in a line. */
function isWrapper(element: Element, inner: readonly Piece[]): boolean {
  const repeated = inner.find(({ round }) => round)?.element;
  if (!repeated) return false;
  if (element.matches(LIST_ITEM)) return repeated.matches(LIST_ITEM);
  const hasOthers = inner.some(({ round, element }) => !round && element.textContent.trim());
  return (
    !hasOthers ||
    repeated.localName.includes('-') ||
    getComputedStyle(repeated).display !== 'inline'
  );
}

export function lineCount(part: Element): number {
  return contentText(part, { asLines: true }).split('\n').filter(Boolean).length;
}

/** What each loop has made. */
export function runsIn(pieces: readonly Piece[]): Piece[][] {
  const repeated = pieces.filter(({ round }) => round);
  return [...groupBy(repeated, ({ round }) => round!.template).values()];
}

/** Whether a loop makes only buttons of one line, as in a toolbar or a pager. */
export function areControls(run: readonly Piece[]): boolean {
  return run.slice(0, SAMPLE).every(({ element }) => {
    const inner = element.querySelector(PRESSABLE);
    const control = inner?.textContent.trim() === element.textContent.trim() ? inner : element;
    return (
      isPageNumber(element) ||
      (control.matches(`${BUTTON}, [role=radio], label`) && lineCount(element) < 2)
    );
  });
}

export function isPageNumber(element: Element): boolean {
  const isPressable =
    element.matches(PRESSABLE) || element.querySelector(PRESSABLE) || element.closest(OWN_PAGER);
  return /^\P{L}{1,4}$/u.test(element.textContent.trim()) && Boolean(isPressable);
}

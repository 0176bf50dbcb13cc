import { BUTTON } from 'ngx-model-context/internal/see';
import { HEADING, LIST_ITEM, lineCount, type Piece, piecesIn, SAMPLE } from './pieces';

/**
 * Whether each of a loop's cards only groups the cards of an inner loop. Under a title they may as
 * well be the lines of one record.
 */
export function groupsIn(run: readonly Piece[]): 'bare' | 'titled' | undefined {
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

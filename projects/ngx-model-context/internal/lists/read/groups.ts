import { DebugNode } from '@angular/core';
import type { Row } from './row';
import { isSeen, linesIn } from './seen';

/**
 * The rows in parts that only group cards under titles, as a search's results do. A title is an
 * aside. A part that is itself repeated is a card, whatever it repeats.
 */
export function rowsInGroups(parts: readonly HTMLElement[]): Row[] | undefined {
  if (parts.some(mayBeRepeated)) return undefined;
  const pieces = parts.flatMap(piecesOf);
  const cards = pieces.filter(mayBeRepeated);
  const groups = new Set(cards.map((card) => card.parentElement));
  const areGrouped =
    cards.length > groups.size &&
    cards.every(({ localName }) => localName === cards[0].localName) &&
    pieces.length - cards.length <= groups.size &&
    lineCount(pieces) === lineCount(parts);
  return areGrouped
    ? pieces.map((piece) => ({ elements: [piece], isAside: !mayBeRepeated(piece) }))
    : undefined;
}

/** What is repeated in it, and what stands between. */
function piecesOf(part: HTMLElement): HTMLElement[] {
  if (mayBeRepeated(part)) return [part];
  const inner = (Array.from(part.children) as HTMLElement[])
    .filter((child) => isSeen(child) && child.textContent.trim())
    .flatMap(piecesOf);
  return inner.some(mayBeRepeated) ? inner : [part];
}

/** A component's element does not tell which template made it. */
function mayBeRepeated(part: Element): boolean {
  return part.localName.includes('-') || '$implicit' in Object(new DebugNode(part).context);
}

function lineCount(parts: readonly Element[]): number {
  return parts.flatMap((part) => linesIn(part).split('\n').filter(Boolean)).length;
}

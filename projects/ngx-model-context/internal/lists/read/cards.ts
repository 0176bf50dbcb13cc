import { shapeOf } from 'ngx-model-context/internal/see';
import { groupBy } from 'ngx-model-context/internal/util';
import { isHead } from './head';
import { isRendered, isSeen, textIn } from './seen';

const NO_CARD = 'h1, h2, h3, h4, h5, h6, hr, script, style, [toolpager], [toolfilter]';

/** How a list's cards were last seen to look, once there were several. */
const shapes = new WeakMap<Element, string>();

/** The cards in an element: its children, or those of the wrappers that it has round them. */
export function cardsIn(host: Element, isPager: (part: Element) => boolean): HTMLElement[] {
  const partsOf = (holder: Element): HTMLElement[] =>
    (Array.from(holder.children) as HTMLElement[]).filter(
      (part) => !part.matches(NO_CARD) && !isPager(part) && isRendered(part),
    );
  const known = shapes.get(host);
  const find = (holder: Element): HTMLElement[] | undefined => {
    const parts = partsOf(holder);
    const alike = mostAlike(parts);
    const isRepeated = alike.length > 1 && (holder === host || isListed(alike));
    if (isRepeated) return parts.filter(({ localName }) => localName === alike[0].localName);
    const usual = parts.filter(
      (part) => shapeOf(part) === known || part.matches('li, [role=listitem]'),
    );
    if (usual.length) return usual;
    // A card that stands alone may repeat things of its own, such as tags, beside its other text.
    const isWrapper = (part: HTMLElement, cards: HTMLElement[]): boolean =>
      host.localName.includes('-') ||
      cards.filter(isSeen).map(textIn).filter(Boolean).join(' ') === textIn(part) ||
      (part.querySelector(NO_CARD) !== null && isListed(cards) && !isListed([part]));
    for (const part of parts) {
      const cards = find(part);
      if (cards && isWrapper(part, cards)) return cards;
    }
    return undefined;
  };
  const cards = (find(host) ?? partsOf(host)).filter((card) => !isHead(card));
  if (cards.length > 1) shapes.set(host, shapeOf(cards[0]));
  return cards;
}

function mostAlike(parts: readonly HTMLElement[]): HTMLElement[] {
  return [...groupBy(parts, shapeOf).values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Angular leaves a comment after what `@for` repeats. */
function isListed(parts: readonly Element[]): boolean {
  const last = parts.at(-1)!;
  return last.matches('li, [role=listitem]') || last.nextSibling?.nodeType === Node.COMMENT_NODE;
}

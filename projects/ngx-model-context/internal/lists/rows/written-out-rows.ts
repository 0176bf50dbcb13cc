import { BUTTON, shapeOf } from 'ngx-model-context/internal/see';
import { hasOwnText, originsIn } from 'ngx-model-context/internal/see/reading';
import { HEADING, LIST_ITEM, partsOf } from './pieces';
import { hasContent, mostCommon, type Row, type Rows } from './row';

const NO_RECORD = `${HEADING}, ${BUTTON}, form, label, [role=alert], [role=status], [role=progressbar]`;
/** Fewer like things that a condition shows are notices more often than not. */
const MANY = 3;

/**
 * The cards of a list in which no loop has made anything. Either the list is empty, and what it shows
 * is a notice, or its cards are written out one by one, or come from other code than a template.
 */
export function writtenOutRows(host: HTMLElement, known: ReadonlySet<string>): Rows {
  const originOf = originsIn(host);
  const rowsOf = (cards: readonly HTMLElement[], kind: Row['kind']): Row[] =>
    cards.map((card) => ({ elements: [card], kind }));

  const within = (holder: Element): Row[] => {
    const parts = partsOf(holder).filter((part) => !part.matches(NO_RECORD) && hasContent(part));
    const items = parts.filter((part) => part.matches(LIST_ITEM));
    const shape = mostCommon(parts.map(shapeOf));
    const cards = items.length ? items : parts.filter((part) => shapeOf(part) === shape);
    if (!cards.length) return [];
    const origin = originOf(cards[0]);
    const isBesideBlock = Boolean(origin) && (origin!.isConditional || hasBlock(holder));
    const areAll = cards.length === parts.length;

    if (items.length && (items.length > 1 || !origin))
      return rowsOf(items, isBesideBlock && items.length < MANY ? 'unsure' : 'record');
    if (items.length) return origin!.isConditional ? [] : rowsOf(items, 'unsure');
    const inner = parts.filter((part) => isWrapper(part, parts.length)).flatMap(within);
    if (inner.length > (cards.length > 1 ? cards.length : 0)) return inner;
    if (!isBesideBlock)
      return rowsOf(areAll ? cards : parts, areAll && cards.length > 1 ? 'record' : 'unsure');
    const mayBeRecords = cards.length >= MANY || (known.has(shape!) && !shape!.endsWith('.'));
    return mayBeRecords && !known.has(TABLE_SHAPE) ? rowsOf(cards, 'unsure') : [];
  };
  return { rows: within(host) };
}

/** Among the known shapes, it says that the list has been a table. */
export const TABLE_SHAPE = 'table';

/** Angular leaves a comment where a block such as `@for` or `@if` stands. */
function hasBlock(holder: Element): boolean {
  const comments = holder.ownerDocument.createTreeWalker(
    holder.shadowRoot ?? holder,
    NodeFilter.SHOW_COMMENT,
  );
  for (let comment = comments.nextNode(); comment; comment = comments.nextNode()) {
    const parent = comment.parentElement;
    // One beside a card's own words is a part of that card.
    if (!parent || parent === holder || !hasContent(parent) || parent.matches('ul, ol'))
      return true;
  }
  return false;
}

function isWrapper(part: Element, partCount: number): boolean {
  if (part.matches('ul, ol, [role=list]') || part.querySelector(LIST_ITEM)) return true;
  const children = partsOf(part);
  const areAlike = children.length > 1 && new Set(children.map(shapeOf)).size === 1;
  const areCards =
    areAlike && (children[0].classList.length > 0 || children[0].childElementCount > 0);
  return (
    partCount === 1 &&
    !hasOwnText(part) &&
    (areCards || (children.length === 1 && isWrapper(children[0], 1)))
  );
}

import { isIgnored, isIgnoredItself } from './ignored';

const NEVER_READ = 'script, style, template, [hidden], [aria-hidden=true]';
const INLINE = /^(inline|contents)/;
/** What is off the page, as a closed popup's options are, has no styles. These may be a part of a word. */
const IN_WORD = 'a, b, em, i, mark, span, strong, sub, sup, u';

/** What a reader of records and texts adds to the plain words. */
export interface Reading {
  readonly asLines?: boolean;
  /** The caller has found that the element is not ignored. */
  readonly isVetted?: boolean;
  /** Gives a part's text as its styles show it. */
  dress?(part: Element, text: string): string;
}

/**
 * The words that a person sees in an element, less what is ignored. `instead` may skip a part, or give
 * its text. Whether the element itself is shown is not asked: a label may be in a tab that is closed.
 */
export function visibleText(
  element: Element | null | undefined,
  instead?: (part: Element) => boolean | string,
  { asLines, isVetted, dress }: Reading = {},
): string {
  const inside = (holder: Element): string => {
    let text = '';
    for (const node of shownNodes(holder)) {
      if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue!.replaceAll('\n', ' ');
      else if (node instanceof Element) text += read(node);
    }
    return dress ? dress(holder, text) : text;
  };
  const read = (part: Element): string => {
    const other = isIgnoredItself(part) || instead?.(part) || part.matches(NEVER_READ);
    if (other) return other === true ? ' ' : ` ${other} `;
    if (part.localName === 'br') return '\n';
    if (!dress && !part.firstChild && !part.shadowRoot && part.localName !== 'slot') return ' ';
    const { display, visibility } = getComputedStyle(part);
    const isHiddenAlone =
      visibility === 'hidden' && getComputedStyle(element!).visibility !== 'hidden';
    if (display === 'none' || isHiddenAlone) return ' ';
    if (display === 'table-cell')
      return `${asLines && part.previousElementSibling ? ' | ' : ' '}${inside(part)} `;
    if (!display && part.matches(IN_WORD)) return inside(part);
    if (INLINE.test(display)) return display.includes('-') ? ` ${inside(part)} ` : inside(part);
    return `\n${inside(part)}\n`;
  };
  const text = element && (isVetted || !isIgnored(element)) ? inside(element) : '';
  return asLines ? text.split('\n').map(asShown).filter(Boolean).join('\n') : asShown(text);
}

/** All the text in it, seen or not, less what is ignored. */
export function sourceText(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue!;
  const isRead = node instanceof Element && !isIgnoredItself(node);
  return isRead ? Array.from(node.childNodes, sourceText).join('') : '';
}

/** Its children as they are drawn, through slots and shadow roots. */
export function shownNodes(holder: Element): Node[] {
  if (holder instanceof HTMLSlotElement) return holder.assignedNodes({ flatten: true });
  const nodes = Array.from((holder.shadowRoot ?? holder).childNodes);
  const isFolded = holder instanceof HTMLDetailsElement && !holder.open;
  return isFolded ? nodes.filter(({ nodeName }) => nodeName === 'SUMMARY') : nodes;
}

/** White space as a page shows it, which is how an agent may have read it. */
export function asShown(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

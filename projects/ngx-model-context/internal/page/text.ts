const NEVER_READ = 'script, style, template, [hidden], [aria-hidden=true]';

/**
 * The words that a person sees in an element, less the parts that `skip` picks. Whether the element
 * itself is shown is not asked: a label may be in a tab that is closed.
 */
export function visibleText(
  element: Element | null | undefined,
  skip?: (part: Element) => boolean,
): string {
  const inside = (holder: Element): string => {
    let text = '';
    for (let node = holder.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
      else if (node instanceof Element) text += read(node);
    }
    return text;
  };
  const read = (part: Element): string => {
    if (!part.firstChild || part.matches(NEVER_READ) || skip?.(part)) return ' ';
    const { display, visibility } = getComputedStyle(part);
    const isHiddenAlone =
      visibility === 'hidden' && getComputedStyle(element!).visibility !== 'hidden';
    if (display === 'none' || isHiddenAlone) return ' ';
    return ['inline', 'contents', ''].includes(display) ? inside(part) : ` ${inside(part)} `;
  };
  return element ? asShown(inside(element)) : '';
}

/** White space as a page shows it, which is how an agent may have read it. */
export function asShown(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

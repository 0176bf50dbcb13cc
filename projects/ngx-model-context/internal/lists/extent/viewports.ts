import { withAncestors } from 'ngx-model-context/internal/see';
import { hasLayout } from 'ngx-model-context/internal/see/reading';

/** Browsers round a scroll position. */
const SLACK_PX = 2;

/** What scrolls an element in one direction, innermost first. The page's own comes last. */
export function viewportsOf(element: Element, size: 'Height' | 'Width' = 'Height'): Element[] {
  const { scrollingElement } = element.ownerDocument;
  const overflow = size === 'Height' ? 'overflowY' : 'overflowX';
  return withAncestors(element)
    .slice(1)
    .filter(
      (each) =>
        each[`scroll${size}`] > each[`client${size}`] + SLACK_PX &&
        (each === scrollingElement || /auto|scroll/.test(getComputedStyle(each)[overflow])),
    );
}

/** The top and the bottom of what a viewport shows, from the top of the window. */
export function edgesOf(viewport: Element): { top: number; bottom: number } {
  const isPage = viewport === viewport.ownerDocument.scrollingElement;
  const top = isPage ? 0 : viewport.getBoundingClientRect().top + viewport.clientTop;
  return { top, bottom: top + viewport.clientHeight };
}

/** How far it can still be scrolled down. */
export function roomBelow(viewport: Element): number {
  const room = viewport.scrollHeight - viewport.clientHeight - viewport.scrollTop;
  return room > SLACK_PX ? room : 0;
}

/** Whether a person could scroll no further to the line at `y`, on which an element ends. */
export function isScrolledTo(element: Element, y: number): boolean {
  return viewportsOf(element).every(
    (each) => y <= edgesOf(each).bottom + SLACK_PX || !roomBelow(each),
  );
}

/** Whether the list's last row is in view, with nothing left to scroll in the list's own box. */
export function isEndInView(host: Element, last: Element): boolean {
  if (!hasLayout(last)) return true;
  const [inner] = viewportsOf(last);
  const isOwn =
    inner &&
    !inner.matches('html, body') &&
    (withAncestors(inner).includes(host) || inner.textContent === host.textContent);
  return isScrolledTo(last, boxOf(last).bottom) && !(isOwn && roomBelow(inner));
}

/** A row may have no box of its own, and only pass on its children's. */
export function boxOf(row: Element): DOMRect {
  const box = row.getBoundingClientRect();
  return box.height || !row.firstElementChild ? box : boxOf(row.firstElementChild);
}

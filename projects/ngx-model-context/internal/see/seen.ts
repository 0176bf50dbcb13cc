import { withAncestors } from './ancestors';
import { hasIgnoreMark } from './ignored';
import { shownNodes } from './text';
import { isVisibleItself } from './visibility';

/** Whether a person sees a part, and agents may. What is round it, and its column, are not asked. */
export function isSeen(part: Element): boolean {
  return (
    !hasIgnoreMark(part) && part.getAttribute('aria-hidden') !== 'true' && isVisibleItself(part)
  );
}

/** The same for it and for all round it, as far as an element that is known to be seen. */
export function isSeenWithin(part: Element, holder: Element): boolean {
  const around = withAncestors(part);
  return around.slice(0, around.indexOf(holder)).every(isSeen);
}

/** An element's children as they are drawn, through slots and shadow roots. */
export function shownChildren(holder: Element): HTMLElement[] {
  return shownNodes(holder).filter((node): node is HTMLElement => node instanceof Element);
}

/** The element, or else the first shadow root in it, that holds a match. */
export function rootHolding(holder: ParentNode, selector: string): ParentNode | undefined {
  if (holder.querySelector(selector)) return holder;
  const roots = [holder, ...Array.from(holder.querySelectorAll('*'))].flatMap(
    (each) => (each as Element).shadowRoot ?? [],
  );
  return roots.map((root) => rootHolding(root, selector)).find(Boolean);
}

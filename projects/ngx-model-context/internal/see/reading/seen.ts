import { hasIgnoreMark, hides, shownNodes, withAncestors } from 'ngx-model-context/internal/see';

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

/** Whether a part takes a place on the page. What is scrolled out of view does. */
export function isRendered(part: Element): boolean {
  if (part.checkVisibility?.()) return true;
  const { display } = getComputedStyle(part);
  const isPassedThrough = display === 'contents' || (!hasLayout(part) && display !== 'none');
  return isPassedThrough && (!part.parentElement || isRendered(part.parentElement));
}

/** `isVisible` for a walk down the page, which has asked about all that is round the part. */
export function isVisibleItself(part: Element): boolean {
  if (part.hasAttribute('hidden')) return false;
  if (!part.checkVisibility?.({ visibilityProperty: true, opacityProperty: true })) {
    const { visibility, opacity } = getComputedStyle(part);
    if (!isRendered(part) || ['hidden', 'collapse'].includes(visibility)) return false;
    if (opacity === '0' && !part.getAnimations?.().length) return false;
  }
  return !hasLayout(part) || !isOutOfSight(part as HTMLElement);
}

/** Whether it is clipped to nothing or parked off the screen, as words for screen readers are. */
export function isOutOfSight(part: HTMLElement): boolean {
  // Reading a style is slow, so only a part with an odd box is asked.
  const { left, top, width, height } = part.getBoundingClientRect();
  if (width > 1 && height > 1 && left >= 0 && top >= 0) return false;
  const isTiny = part.offsetWidth <= 1 || part.offsetHeight <= 1;
  return (isTiny || part.offsetLeft < 0 || part.offsetTop < 0) && hides(part, isTiny);
}

/** jsdom, where apps' unit tests run, has none. */
export function hasLayout(element: Element): boolean {
  return 'checkVisibility' in element;
}

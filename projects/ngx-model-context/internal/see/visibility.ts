import { withAncestors } from './ancestors';

/** What a form directive serves. */
export const FORM_TOOL = '[data-form-tool]';

/** Styles that park something off the screen use offsets like -9999px. */
const PARKED_PX = -900;

/** Whether `display` and `visibility` show it. What is in a closed `<details>` counts as shown. */
export function isDisplayed(element: Element): boolean {
  // jsdom, where users' unit tests run, has neither this method nor a layout.
  if (element.checkVisibility?.({ visibilityProperty: true }) !== false) return true;
  // It also says no for `display: contents` and inside a closed `<details>`.
  return (
    getComputedStyle(element).visibility === 'visible' &&
    withAncestors(element).every((each) => getComputedStyle(each).display !== 'none')
  );
}

/**
 * Whether a person could see a part of a form. Beyond `isDisplayed` it knows how spam traps hide:
 * off the screen, transparent, or clipped to nothing. A form that fades in whole hides no part.
 */
export function isVisible(element: Element): boolean {
  if (!element.checkVisibility?.({ visibilityProperty: true })) return isDisplayed(element);
  const { right, bottom, width, height } = element.getBoundingClientRect();
  const isSuspect = right < 0 || bottom < 0 || width <= 1 || height <= 1;
  const isFaded = !element.checkVisibility({ opacityProperty: true });
  for (let each = element as HTMLElement | null; each; each = each.parentElement) {
    if (each.matches(`form, ${FORM_TOOL}`)) break;
    const isTiny = each.offsetWidth <= 1 || each.offsetHeight <= 1;
    if ((isSuspect || isFaded || isTiny) && hides(each, isTiny)) return false;
  }
  return true;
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
  const isTiny = part.offsetWidth <= 1 || part.offsetHeight <= 1;
  return (isTiny || part.offsetLeft < 0 || part.offsetTop < 0) && hides(part, isTiny);
}

/** jsdom, where apps' unit tests run, has none. */
export function hasLayout(element: Element): boolean {
  return 'checkVisibility' in element;
}

function hides(element: Element, isTiny: boolean): boolean {
  const { opacity, overflow, display, left, top } = getComputedStyle(element);
  return (
    (opacity === '0' && !element.getAnimations().length) ||
    (isTiny && overflow !== 'visible' && !['inline', 'contents'].includes(display)) ||
    [left, top].some((offset) => parseFloat(offset) < PARKED_PX)
  );
}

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

/** The ways in which something that is displayed can still not be seen. */
export function hides(element: Element, isTiny: boolean): boolean {
  const { opacity, overflow, display, left, top } = getComputedStyle(element);
  return (
    (opacity === '0' && !element.getAnimations().length) ||
    (isTiny && overflow !== 'visible' && !['inline', 'contents'].includes(display)) ||
    [left, top].some((offset) => parseFloat(offset) < PARKED_PX)
  );
}

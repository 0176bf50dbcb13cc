import { modalOver } from './modals';
import { isDisplayed } from './visibility';

const PUT_AWAY = '[inert], [hidden], dialog:not([open])';

/** Whether the element is on the page, and under no attribute that hides it or makes it inert. */
export function isPresent(element: Element): boolean {
  if (!element.isConnected || element.closest(PUT_AWAY)) return false;
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? isPresent(root.host) : true;
}

/** Whether the user could get at a form or a button now: it is shown, and behind no modal. */
export function isInReach(element: Element): boolean {
  return isPresent(element) && isDisplayed(element) && !modalOver(element);
}

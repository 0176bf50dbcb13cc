import { DebugNode } from '@angular/core';
import {
  BUTTON,
  hasIgnoreMark,
  isDisabled,
  isIgnored,
  isInReach,
  pressTargetOf,
} from 'ngx-model-context/internal/see';
import { isRendered, shownChildren } from './seen';

export const BOX = 'input[type=checkbox], input[type=radio], [role=checkbox], [role=switch]';
export const PRESSABLE = `${BUTTON}, ${BOX}, a, summary, [role=link]`;
export const LINK = 'a[href]:not([href=""], [href="#"], [href^="javascript:"])';
/** A click on these only gives them the focus or opens their options. */
const FIELD = 'input, select, textarea, [role=combobox], [contenteditable]';

/**
 * All that a person could press in an element, or could if it were enabled: buttons, links, boxes,
 * and what has a click listener. One that shows only under the pointer counts.
 */
export function pressablesIn(holder: Element, skips?: (part: Element) => boolean): HTMLElement[] {
  return shownChildren(holder).flatMap((part) => {
    const isOut = hasIgnoreMark(part) || part.matches('[hidden], [inert], [role=menu]');
    if (isOut || skips?.(part) || !isRendered(part)) return [];
    if (part.matches(PRESSABLE)) return part;
    const inner = pressablesIn(part, skips);
    const isWrapper = inner.length > 0 && lengthOf(inner) >= lengthOf([part]);
    const isField = (): boolean => part.matches(FIELD) || part.querySelector(FIELD) !== null;
    return !isWrapper && takesClicks(part) && !isField() ? [part, ...inner] : inner;
  });
}

/** Why a person could not press it now, if so. */
export function whyUnpressable(element: HTMLElement): 'hidden' | 'disabled' | undefined {
  const target = pressTargetOf(element);
  if (isIgnored(target) || !isInReach(target)) return 'hidden';
  return isDisabled(element, 'button') || isDisabled(target, 'button') ? 'disabled' : undefined;
}

/** Whether a template or a directive listens for clicks on it. */
export function takesClicks(element: Element): boolean {
  return clickListenersOn(element) > 0;
}

/** A link that only leads somewhere: nothing but the router hears its clicks. */
export function isPlainLink(element: Element): boolean {
  if (!element.matches(LINK)) return false;
  const isRouterLink = (token: unknown): boolean => 'urlTree' in Object(Object(token).prototype);
  const routerLinks = new DebugNode(element).providerTokens.filter(isRouterLink).length;
  return clickListenersOn(element) <= routerLinks && !element.hasAttribute('onclick');
}

function clickListenersOn(element: Element): number {
  let count = 0;
  for (const { name, callback } of new DebugNode(element).listeners) {
    // Angular chains an element's listeners for one event behind the first.
    if (name === 'click')
      for (let each = callback; each; each = Object(each).__ngNextListenerFn__) count++;
  }
  return count;
}

function lengthOf(parts: readonly Element[]): number {
  return parts.reduce((sum, part) => sum + part.textContent.replace(/\s/g, '').length, 0);
}

import { asShown, holdsSecret, isNativeControl, visibleText } from 'ngx-model-context/internal/see';

const KEPT_BACK = '[hidden], [aria-hidden=true], [toolignore]';
const BOX = 'input[type=checkbox], input[type=radio], [role=checkbox], [role=switch]';
const IMAGE = 'img, [role=img]';
const NAMED_ICON = '[role=img][name]';
const PRESSED = 'a, button, [role=button]';
const MAY_BE_SECRET = 'input[type=password], input[autocomplete]';
/** Styles that park something off the screen use offsets like -9999px. */
const PARKED_PX = -900;

/** Whether a part takes a place on the page. What is scrolled out of view does. */
export function isRendered(part: Element): boolean {
  // jsdom, where apps' unit tests run, has neither this method nor a layout.
  if (part.checkVisibility?.()) return true;
  const { display } = getComputedStyle(part);
  const isPassedThrough =
    display === 'contents' || (!('checkVisibility' in part) && display !== 'none');
  return isPassedThrough && (!part.parentElement || isRendered(part.parentElement));
}

/** Whether a person can see it, and agents may. Its holders are not asked for their attributes. */
export function isSeen(part: Element): boolean {
  if (part.matches(KEPT_BACK)) return false;
  const style = getComputedStyle(part);
  // Reading a style is slow, so each is asked for only where it can matter.
  if (!part.checkVisibility?.({ visibilityProperty: true, opacityProperty: true })) {
    if (!isRendered(part) || ['hidden', 'collapse'].includes(style.visibility)) return false;
    if (style.opacity === '0' && !part.getAnimations?.().length) return false;
  }
  return !hidesItsText(part, style) && !isParked(style) && !isClippedAway(part, style);
}

/** Both styles are inherited, so a part that only holds others need not be asked. */
function hidesItsText(part: Element, style: CSSStyleDeclaration): boolean {
  const isLeaf = !part.firstElementChild;
  if (!isLeaf && !part.shadowRoot && !hasOwnText(part)) return false;
  return (
    (isLeaf && style.fontSize === '0px') ||
    /disc|circle|square/.test(style.getPropertyValue('-webkit-text-security'))
  );
}

export function hasOwnText(part: Element): boolean {
  for (let node = part.firstChild; node; node = node.nextSibling)
    if (node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim()) return true;
  return false;
}

function isParked(style: CSSStyleDeclaration): boolean {
  return (
    style.position !== 'static' &&
    [style.left, style.top].some((offset) => parseFloat(offset) < PARKED_PX)
  );
}

function isClippedAway(part: Element, style: CSSStyleDeclaration): boolean {
  if (!('checkVisibility' in part) || style.overflow === 'visible') return false;
  const { offsetWidth, offsetHeight } = part as HTMLElement;
  return !['inline', 'contents'].includes(style.display) && (offsetWidth <= 1 || offsetHeight <= 1);
}

/** The same for it and for all round it, as far as an element that is known to be seen. */
export function isSeenWithin(part: Element, holder: Element): boolean {
  return (
    part === holder ||
    (isSeen(part) && (!part.parentElement || isSeenWithin(part.parentElement, holder)))
  );
}

export function textIn(element: Element): string {
  return element.firstElementChild || element.shadowRoot
    ? visibleText(element, shownFor)
    : asShown(element.textContent);
}

/** Without the names of icons, such as a header's arrows. */
export function wordsIn(element: Element): string {
  return visibleText(element, (part) => part.matches(IMAGE) || shownFor(part));
}

export function linesIn(element: Element): string {
  return visibleText(element, shownFor, { asLines: true });
}

/** A cell's text, or whether its only content is a box that is ticked. */
export function valueIn(cell: Element): string | boolean {
  const text = textIn(cell) || iconsIn(cell);
  return text === '[x]' || text === '[ ]'
    ? cell.querySelector(BOX)
      ? text === '[x]'
      : text
    : text;
}

/** An icon with no label may be all that a cell says, as of a status. One on a button is no value. */
function iconsIn(cell: Element): string {
  return Array.from(cell.querySelectorAll(NAMED_ICON))
    .filter((icon) => !cell.contains(icon.closest(PRESSED)) && isSeenWithin(icon, cell))
    .map((icon) => `[icon: ${icon.getAttribute('name')}]`)
    .join(' ');
}

/** What stands for a part that has no text of its own, or `true` for one that is not seen. */
function shownFor(part: Element): boolean | string {
  // A kit draws a picture of a box, over or beside the real one.
  if (part.matches(BOX))
    return !isRendered(part) || (part.matches(':checked, [aria-checked=true]') ? '[x]' : '[ ]');
  if (!isSeen(part)) return true;
  if (part instanceof HTMLSelectElement)
    return Array.from(part.selectedOptions, ({ text }) => text).join(', ') || true;
  if (isNativeControl(part))
    return holdsSecret(part as HTMLElement) || (part as HTMLInputElement).value || true;
  if (part.matches(IMAGE))
    return part.getAttribute('alt') || part.getAttribute('aria-label') || true;
  return false;
}

import { isIgnored } from './ignored';
import { asShown, sourceText, visibleText } from './text';

export const BUTTON =
  'button, input:is([type=submit], [type=image], [type=button], [type=reset]), [role=button]';
export const OPENS_MENU = '[aria-haspopup=menu], [aria-haspopup=true]';
const PRESSABLE = `${BUTTON}, a`;

/** What takes the click: a component that is a button listens on the native one inside it. */
export function pressTargetOf(element: HTMLElement): HTMLElement {
  if (element.matches(PRESSABLE)) return element;
  const inner = element.querySelectorAll<HTMLElement>(PRESSABLE);
  return inner.length === 1 && inner[0].textContent.trim() === element.textContent.trim()
    ? inner[0]
    : element;
}

/** What a button is called. One that is ignored has no name. */
export function labelOf(button: Element): string {
  if (isIgnored(button)) return '';
  const texts = [
    button.getAttribute('aria-label'),
    visibleText(button),
    ...['alt', 'value', 'title'].map((name) => button.getAttribute(name)),
    // An icon font's word, such as "delete".
    sourceText(button),
  ];
  return texts.map((text) => asShown(text ?? '')).find(Boolean) ?? '';
}

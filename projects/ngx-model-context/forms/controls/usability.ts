import { isInReach } from 'ngx-model-context/internal/page';

const INPUTS = 'input:not([type=hidden]), select, textarea, [role=switch], [role=checkbox]';
const DISABLED = ':disabled, [aria-disabled=true]';
const LOCKED = `${DISABLED}, [readonly], [aria-readonly=true], input[type=hidden]`;

/** A native control itself, or the ones that a custom control is made of. */
export function inputsOf(element: HTMLElement): HTMLElement[] {
  if (['input', 'select', 'textarea'].includes(element.localName)) return [element];
  return [element, element.shadowRoot].flatMap((root) =>
    root ? Array.from(root.querySelectorAll<HTMLElement>(INPUTS)) : [],
  );
}

/** Whether the user could change this control. */
export function isUsable(element: HTMLElement): boolean {
  if (!isInReach(element) || element.matches(LOCKED)) return false;
  const inputs = inputsOf(element);
  if (inputs[0] === element) return true;
  if (!inputs.length) return !element.closest('fieldset:disabled');
  // A custom control may hide its native input behind a picture of one.
  return inputs.some((input) => !input.matches(LOCKED));
}

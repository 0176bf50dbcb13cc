const INPUTS = 'input:not([type=hidden]), select, textarea, [role=switch], [role=checkbox]';
const OUT_OF_REACH = '[inert], [hidden], dialog:not([open])';
const DISABLED = ':disabled, [aria-disabled=true]';
const LOCKED = `${DISABLED}, [readonly], [aria-readonly=true], input[type=hidden]`;

/** A native control itself, or the ones that a custom control is made of. */
export function inputsOf(element: HTMLElement): HTMLElement[] {
  if (['input', 'select', 'textarea'].includes(element.localName)) return [element];
  return [element, element.shadowRoot].flatMap((root) =>
    root ? Array.from(root.querySelectorAll<HTMLElement>(INPUTS)) : [],
  );
}

/** Whether the element is on the page, and under nothing that hides it or makes it inert. */
export function isInReach(element: Element): boolean {
  if (!element.isConnected || element.closest(OUT_OF_REACH)) return false;
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? isInReach(root.host) : true;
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

/** The form's submit buttons, and the first that is not disabled. */
export function submitButtons(form: HTMLFormElement): {
  all: HTMLElement[];
  enabled: HTMLElement | undefined;
} {
  // Not `form.elements`, which leaves out image buttons and which a control's name can shadow.
  const all = Array.from(
    (form.getRootNode() as ParentNode).querySelectorAll<HTMLButtonElement>(
      'button, input[type=submit], input[type=image]',
    ),
  ).filter((button) => button.form === form && ['submit', 'image'].includes(button.type));
  const enabled = all.filter((button) => !button.matches(DISABLED) && !button.closest('[inert]'));
  return { all, enabled: enabled.find(isInReach) ?? enabled[0] };
}

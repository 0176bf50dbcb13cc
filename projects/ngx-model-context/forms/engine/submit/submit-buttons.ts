import { isInReach } from 'ngx-model-context/internal/page';

const DISABLED = ':disabled, [aria-disabled=true]';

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

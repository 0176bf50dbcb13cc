import { isDisabled } from 'ngx-model-context/internal/see';
import { whyUnpressable } from 'ngx-model-context/internal/see/reading';
import type { CalledForm } from './called-form';
import { formErrors } from './form-errors';

/** The save buttons that their app has been seen to disable. */
const gated = new WeakSet<Element>();

/** Goes ahead of a fill, which may make the app enable its save button. */
export function noteSaveButton({ buttons }: CalledForm): void {
  const button = buttons.save()?.element;
  if (button && isDisabled(button, 'button')) gated.add(button);
}

/**
 * Whether the app has enabled its save button while all errors are on fields that are not shown.
 * The fields of a mode that is not chosen may stay invalid for good.
 */
export function isClearedToSave({ buttons, view }: CalledForm): boolean {
  const button = buttons.save()?.element;
  if (!button || !gated.has(button) || whyUnpressable(button)) return false;
  const { issues, forUser } = formErrors(view.root);
  return !issues.length && !forUser.length;
}

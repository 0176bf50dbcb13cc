import type { HandlerCall } from 'ngx-model-context/internal';
import { awaitPause, requireNoEntry } from './guard';
import { pressKey } from './keys';
import { focusedElement } from './user-typing';

/** Checks that closing a dialog loses nothing of the user's, and gives the way to send it Escape. */
export async function allowEscape(call: HandlerCall, dialog: Element): Promise<() => void> {
  // A call has opened it, so a form that is still dirty from its last save holds nothing of theirs.
  const requireUntouched = (): void => requireNoEntry(call, [dialog], true);
  requireUntouched();
  if (await awaitPause(call)) requireUntouched();
  return () => {
    const focused = focusedElement(dialog.ownerDocument);
    const target = focused && dialog.contains(focused) ? focused : dialog;
    const goesThrough = pressKey(target, 'Escape');
    // The browser closes its own dialogs only for a real key.
    if (goesThrough && dialog instanceof HTMLDialogElement && dialog.closedBy !== 'none')
      dialog.requestClose();
  };
}

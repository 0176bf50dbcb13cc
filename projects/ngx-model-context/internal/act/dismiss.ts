import type { HandlerCall } from 'ngx-model-context/internal';
import { awaitPause, requireNoEntry } from './guard';
import { pressKey } from './keys';
import { focusedElement } from './user-typing';

/** Checks that closing a dialog loses nothing of the user's, and gives the way to send it Escape. */
export async function allowEscape(call: HandlerCall, dialog: Element): Promise<() => void> {
  requireNoEntry(call, [dialog]);
  if (await awaitPause(call)) requireNoEntry(call, [dialog]);
  return () => {
    const focused = focusedElement(dialog.ownerDocument);
    const target = focused && dialog.contains(focused) ? focused : dialog;
    const goesThrough = pressKey(target, 'Escape');
    // The browser closes its own dialogs only for a real key.
    if (goesThrough && dialog instanceof HTMLDialogElement && dialog.closedBy !== 'none')
      dialog.requestClose();
  };
}

import type { CallFailure, FailureDetails, HandlerCall } from 'ngx-model-context/internal';
import { modalOver } from 'ngx-model-context/internal/see';
import { describeDialog } from 'ngx-model-context/internal/see/reading';

/** The refusal for something that the user could not get at either. It names the modal, if there is one. */
export function outOfReach(
  element: Element,
  message: string,
  call: HandlerCall,
  details?: FailureDetails,
): CallFailure {
  const modal = modalOver(element);
  if (!modal) return call.failure('not_writable', message, details);
  const { URL: url, title } = element.ownerDocument;
  const page = call.isExposed
    ? undefined
    : { url, title, messages: [], dialog: describeDialog(modal) };
  const advice =
    'A dialog is open over it: use its tools or close_dialog, if that is listed, or ask the user to answer it.';
  return call.failure('not_writable', `${message} ${advice}`, { ...details, page });
}

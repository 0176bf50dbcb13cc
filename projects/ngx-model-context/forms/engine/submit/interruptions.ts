import type { CallFailure, FailureDetails, HandlerCall, Issue } from 'ngx-model-context/internal';
import type { Press } from './presses';

/** What ends a call before a submit. A save that was not seen may have caused the first four. */
const WHAT_HAPPENED = {
  reset: 'The form was reset',
  removed: 'The form left the page',
  replaced: 'The page moved to another form',
  navigated: 'The user went to another page or record',
  user: 'The user cancelled the call',
  agent: 'The agent cancelled the call',
  newer: 'A newer call took over the form',
};

export type Interruption = keyof typeof WHAT_HAPPENED;

export function tookFormAway(cause: Interruption): boolean {
  return ['reset', 'removed', 'replaced', 'navigated'].includes(cause);
}

/** The answer of a call that was interrupted. */
export function interrupted(
  cause: Interruption,
  { press, mayHaveSaved, page }: { press: Press | undefined; mayHaveSaved: boolean; page: unknown },
  call: HandlerCall,
): CallFailure {
  const happened = WHAT_HAPPENED[cause];
  const pressed = press?.label;
  if (mayHaveSaved) {
    const message = `${happened} after the user pressed a button. It may have been saved: check before you call again.`;
    return call.failure('outcome_unknown', message, { pressed, page });
  }
  const when = pressed
    ? ' after the user pressed the button in "pressed"'
    : ' before any submit was seen';
  return call.failure('cancelled', `${happened}${tookFormAway(cause) ? when : ''}.`, { pressed });
}

/** The answer of a call that the user has not come to in time. */
export function awaitingUser(
  details: FailureDetails & { id: string; pressed: string | undefined },
  issues: readonly Issue[],
  call: HandlerCall,
): CallFailure {
  const state = details.pressed
    ? 'The form is filled, and the user pressed the button in "pressed", which may have saved it. Ask the user.'
    : `The form is filled and not submitted. Ask the user to ${issues.length ? 'fill the fields in "issues"' : 'review it'} and submit it.`;
  const next = call.isExposed ? ', if it is listed,' : '';
  const message = `${state} Do not call again: call get_outcome${next} with this id to learn what came of it.`;
  return call.failure('awaiting_user', message, {
    ...details,
    ...(issues.length > 0 && { issues }),
  });
}

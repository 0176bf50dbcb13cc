import type { FailureDetails, HandlerCall, Issue } from 'ngx-model-context/internal';
import { isPlainObject, omit } from 'ngx-model-context/internal/util';
import { type ActionState, type Interruption, tookFormAway } from './action-state';
import type { Evidence } from './evidence';
import { isAccepted, isAnswered, isApplied, judge } from './judge';
import { writeFailure } from './request-failures';

const CHECK = 'Check it before you tell the user that it was saved.';
const NOT_CONFIRMED = `The page took it and has not confirmed the outcome. ${CHECK}`;
const NOTHING_SEEN = `The form was submitted and nothing was seen to happen, so a save is not confirmed. ${CHECK}`;
const ONLY_CONTENT = `The page's content changed, and nothing else was seen to happen, so a save is not confirmed. ${CHECK}`;
const ACCEPTED = 'The server accepted it. The form stays open.';
const LEAVING = 'The page is loading another document. List the tools again.';
const ONLY_NOTICE = 'The page showed the notice in "page.dialog", and no save was seen.';
const RESTORED =
  'The paths in "restored" hold the user\'s own entries again, so send your values for those again too.';

const FAILURES = {
  looksRefused: ['outcome_unknown', `A response of the server's looks like a refusal. ${CHECK}`],
  pageError: ['outcome_unknown', `The page had an error while it handled this. ${CHECK}`],
  declined: [
    'declined',
    'The user said no, so nothing was done. Do not call again unless they ask.',
  ],
  declinedBesideWrite: [
    'outcome_unknown',
    'The user said no. The page also sent a request, which may have saved something. Do not call again unless they ask.',
  ],
  unanswered: ['cancelled', 'The dialog closed before the user answered it, so nothing was done.'],
} as const;

const WHAT_HAPPENED: Record<Interruption, string> = {
  reset: 'The form was reset',
  removed: 'The form left the page',
  replaced: 'The page moved to another form',
  navigated: 'The page moved to another record',
  otherCall: 'Another call of yours took the form off the page before it was submitted',
  user: 'The user cancelled the call',
  agent: 'The agent cancelled the call',
  newer: 'A newer call took over the form',
};

/** What a form may add to an answer. */
export interface Details {
  /** For `get_outcome`, while the outcome is not known. */
  readonly id?: string;
  /** What the page has shown since a button was pressed that may have saved. */
  readonly page?: object;
  /** `changedByUser` and `changedByApp`, where they hold something. */
  readonly changes?: object;
  /** The fields that only the user can correct. */
  readonly issues?: readonly Issue[];
  readonly restored?: readonly string[];
}

type Caller = Pick<HandlerCall, 'failure' | 'isExposed'>;

/** What the agent is told of an action, as it stands. It throws what the app's own code threw. */
export function answerFor(state: ActionState, details: Details, call: Caller): unknown {
  const { failure, interruption, evidence } = state;
  const { page, changes, restored } = details;
  const pressed = state.pressed?.label;

  if (evidence) return outcome(state, evidence, details, call);
  if (failure) {
    const { code, message } = failure;
    const written = failure.written?.filter((path) => !restored?.includes(path));
    const text = restored ? `${message} ${RESTORED}` : message;
    return call.failure(code, text, { ...omit(failure, 'message'), written, restored, ...changes });
  }
  if (!interruption) return meanwhile(state, details, call);

  const happened = WHAT_HAPPENED[interruption.cause];
  if (interruption.mayHaveSaved) {
    const message = `${happened} after the user pressed a button. It may have been saved: check before you call again.`;
    return call.failure('outcome_unknown', message, { pressed, page });
  }
  const when = pressed
    ? ' after the user pressed the button in "pressed"'
    : ' before any submit was seen';
  const message = `${happened}${tookFormAway(interruption.cause) ? when : ''}.`;
  return call.failure('cancelled', message, { pressed, restored });
}

/** How an agent learns an outcome that it was not told. Other origins may not be offered the tool. */
export function askLater({ isExposed }: Pick<Caller, 'isExposed'>): string {
  return `Do not call again: get_outcome${isExposed ? ', if it is listed,' : ''} tells what came of it.`;
}

function meanwhile(state: ActionState, details: Details, call: Caller): unknown {
  const { kind, phase, interim } = state;
  const { id, page, changes, issues } = details;
  const pressed = state.pressed?.label;
  const goOn = askLater(call);
  if (interim?.isQuestion) {
    const message = `The page is waiting for the user: ask them to answer its dialog. ${goOn}`;
    return call.failure('awaiting_user', message, { id, page: interim.page });
  }
  if (phase !== 'waiting') {
    return {
      ok: true,
      status: kind === 'press' ? 'pressed' : 'handed_over',
      message: `The page is still at work, so the outcome is not confirmed. ${goOn}`,
      id,
      ...(interim?.page && { page: interim.page }),
      loading: true,
    };
  }
  const situation = pressed
    ? 'The form is filled, and the user pressed the button in "pressed", which may have saved it. Ask the user.'
    : `The form is filled and not submitted. The page is waiting for the user: ask them to ${issues ? 'fill the fields in "issues"' : 'review it'} and submit it.`;
  return call.failure('awaiting_user', `${situation} ${goOn}`, {
    id,
    pressed,
    page,
    ...changes,
    issues,
  });
}

function outcome(state: ActionState, evidence: Evidence, details: Details, call: Caller): unknown {
  const { thrown, errors, stopped, writes, page, loadFailed } = evidence;
  const pressed = evidence.dialog?.label ?? state.pressed?.label;
  const remarks = { ...details.changes, ...(pressed && { pressed }) };
  const seen: FailureDetails = {
    ...(page && { page }),
    ...remarks,
    ...(loadFailed !== undefined && { loadFailed }),
    ...((evidence.isLoading || evidence.isSubmitting) && { loading: true }),
  };

  const judgement = judge(evidence);
  switch (judgement) {
    case 'formErrors': {
      const { issues, areReturned } = errors!;
      const message = `The form was submitted and ${areReturned ? 'turned down' : 'shows errors since'}. The values stay in it.`;
      return call.failure('submit_failed', message, {
        issues,
        ...remarks,
        page: areReturned ? undefined : page,
      });
    }
    case 'thrown':
      throw thrown!.error;
    case 'writeFailed': {
      if (writes.type !== 'failed')
        return writeFailure(
          { status: thrown!.status!, cause: 'status', isRefusal: false },
          false,
          call,
          seen,
        );
      // The app's own good outcome may come of a save that was not seen.
      const seemsDone = evidence.endedWell || evidence.formWent || evidence.mayRetry;
      return writeFailure(writes.failure, writes.isAllRefused && !seemsDone, call, seen);
    }
    case 'stopped':
      return call.failure(stopped!.code, stopped!.message, {
        ...omit(stopped!, 'message'),
        ...seen,
      });
    case 'done':
      return success(state, evidence, remarks, seen);
    default: {
      // A press is no promise to save, so an error on the page takes nothing from it.
      if (judgement === 'pageError' && state.kind === 'press')
        return { ok: true, status: 'pressed', ...seen };
      const [code, message] = FAILURES[judgement];
      return call.failure(code, message, seen);
    }
  }
}

function success(
  { kind }: ActionState,
  evidence: Evidence,
  remarks: object,
  seen: object,
): unknown {
  const { value, writes, dialog, endedWell, page } = evidence;
  if (value !== undefined)
    return isPlainObject(value) && !('toJSON' in value) ? { ...value, ...remarks } : value;

  const accepted = isAccepted(evidence);
  const result = writes.type === 'accepted' &&
    writes.result !== undefined && { result: writes.result };
  const isOnlyNotice = dialog?.isNotice && writes.type === 'none' && page;
  const note = evidence.isLeaving ? LEAVING : isOnlyNotice ? ONLY_NOTICE : undefined;
  const told = {
    ...(accepted && { accepted }),
    ...result,
    ...(note && { message: note }),
    ...seen,
  };
  const wasAnswered = dialog && isAnswered(dialog);

  if (endedWell && !wasAnswered) {
    const news = evidence.hasNews && page && { page };
    return {
      ok: true,
      status: 'submitted',
      ...result,
      ...(note && { message: note }),
      ...news,
      ...remarks,
    };
  }
  if (kind === 'submit' && accepted && evidence.formWent)
    return { ok: true, status: 'saved', ...told };
  if (wasAnswered) return { ok: true, ...told };
  if (kind === 'press') return { ok: true, status: 'pressed', ...told };
  if (kind === 'apply' && isApplied(evidence)) return { ok: true, status: 'applied', ...told };
  const message = accepted ? ACCEPTED : doubtOf(evidence);
  return {
    ok: true,
    status: 'handed_over',
    ...told,
    message: note ? `${note} ${message}` : message,
  };
}

function doubtOf({ isEmpty, formWent, hasContentChanged }: Evidence): string {
  if (!isEmpty || formWent) return NOT_CONFIRMED;
  return hasContentChanged ? ONLY_CONTENT : NOTHING_SEEN;
}

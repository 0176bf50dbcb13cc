import type { FailureDetails, HandlerCall, Issue } from 'ngx-model-context/internal';
import { isPlainObject, omit } from 'ngx-model-context/internal/util';
import { type Course, type Evidence, type Interruption, tookFormAway } from './course';

const NOT_CONFIRMED =
  'The page took the submit and has not confirmed the outcome. Check it before you tell the user that it was saved, or submit again.';
const PAGE_ERROR =
  'The page had an error while it handled the submit, so it may not have been saved. Check before you submit again.';
const DECLINED =
  'The page asked the user, who did not agree, so nothing was done. Do not call again unless they ask.';
const RESTORED =
  'The paths in "restored" hold the user\'s own entries again, so send your values for those again too.';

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

/** What may stand beside an outcome. */
export interface Details {
  /** For `get_outcome`, while the outcome is not known. */
  readonly id?: string;
  /** It is left out where other origins may call the tool. */
  readonly page?: object;
  /** `changedByUser` and `changedByApp`, where they hold something. */
  readonly changes?: object;
  /** The fields that only the user can correct. */
  readonly issues?: readonly Issue[];
  readonly restored?: readonly string[];
}

type Caller = Pick<HandlerCall, 'failure' | 'isExposed'>;

/** What the agent is told of a course, as it stands. It throws what the app's own code threw. */
export function verdict(course: Course, details: Details, call: Caller): unknown {
  const { phase, failure, interruption, evidence } = course;
  const { id, page, changes, issues, restored } = details;
  const pressed = course.pressed?.label;

  if (evidence) return outcome(course, evidence, details, call);
  if (failure) {
    const { code, message } = failure;
    const written = failure.written?.filter((path) => !restored?.includes(path));
    const text = restored ? `${message} ${RESTORED}` : message;
    return call.failure(code, text, { ...omit(failure, 'message'), written, restored, ...changes });
  }
  if (interruption) {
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
  const next = call.isExposed ? ', if it is listed,' : '';
  const goOn = `Do not call again: call get_outcome${next} with this id to learn what came of it.`;
  if (course.question) {
    const message = `The page is asking the user in a dialog, which only they can answer. ${goOn}`;
    return call.failure('awaiting_user', message, {
      id,
      page: call.isExposed ? undefined : course.question,
    });
  }
  if (phase !== 'waiting') return { ok: true, status: 'handed_over', message: NOT_CONFIRMED, id };

  const state = pressed
    ? 'The form is filled, and the user pressed the button in "pressed", which may have saved it. Ask the user.'
    : `The form is filled and not submitted. Ask the user to ${issues ? 'fill the fields in "issues"' : 'review it'} and submit it.`;
  const message = `${state} ${goOn}`;
  return call.failure('awaiting_user', message, { id, pressed, page, ...changes, issues });
}

/** Whether the app is known not to have saved all that it was given. */
export function wasTurnedDown(course: Course): 'request' | 'otherwise' | undefined {
  const { evidence } = course;
  if (!evidence) return undefined;
  if (evidence.errors || wasDeclined(course, evidence)) return 'otherwise';
  if (failedWrite(evidence)) return 'request';
  // The user may well have pressed Cancel.
  if (evidence.answered && !evidence.requests.some(isWrite)) return 'otherwise';
  const code = evidence.thrown?.code;
  return code && code !== 'outcome_unknown' ? 'otherwise' : undefined;
}

function outcome(course: Course, evidence: Evidence, details: Details, call: Caller): unknown {
  const { thrown, errors, value, endedWell } = evidence;
  const { answered } = evidence;
  const page = answered && !call.isExposed ? answered.page : details.page;
  const pressed = answered?.label ?? course.pressed?.label;
  const remarks = { ...details.changes, ...(pressed && { pressed }) };
  const seen: FailureDetails = {
    ...(page && { page }),
    ...remarks,
    ...(evidence.isLoading && { loading: true }),
  };
  const failed = failedWrite(evidence);

  if (errors) {
    const message = `The form was submitted and ${errors.areReturned ? 'turned down' : 'shows errors since'}. The values stay in it.`;
    const shown = errors.areReturned ? undefined : page;
    return call.failure('submit_failed', message, {
      issues: errors.issues,
      ...remarks,
      page: shown,
    });
  }
  // A failed request says more than the bare `failed` of the error that it caused.
  if (thrown && (thrown.code || !failed)) throw thrown.error;
  if (failed)
    return call.failure('request_failed', failed.message, { status: failed.status, ...seen });
  if (evidence.stopped) {
    const { code, message } = evidence.stopped;
    return call.failure(code, message, { ...omit(evidence.stopped, 'message'), ...seen });
  }
  if (value !== undefined) {
    return isPlainObject(value) && !('toJSON' in value) ? { ...value, ...remarks } : value;
  }
  if (wasDeclined(course, evidence)) return call.failure('declined', DECLINED, seen);
  if (answered) return { ok: true, ...seen };
  if (endedWell) return { ok: true, status: 'submitted', ...remarks };
  if (course.kind === 'press') return { ok: true, status: 'pressed', ...seen };
  if (evidence.hadError) return call.failure('outcome_unknown', PAGE_ERROR, seen);
  if (course.kind === 'apply') return { ok: true, status: 'applied', ...seen };
  return { ok: true, status: 'handed_over', message: NOT_CONFIRMED, ...seen };
}

/** A question such as "Send a copy too?" may be refused on the way to a save. */
function wasDeclined({ formWent }: Course, evidence: Evidence): boolean {
  const { wasDeclined, answered, requests, value } = evidence;
  const wasDismissed = answered && !answered.label;
  return (
    Boolean(wasDismissed || (wasDeclined && !formWent)) &&
    value === undefined &&
    !requests.some(isWrite)
  );
}

/** The last write that failed with no retry that succeeded, unless the app gave the outcome itself. */
function failedWrite(evidence: Evidence): { status: number; message: string } | undefined {
  if (evidence.endedWell === 'response') return undefined;
  const writes = evidence.requests.filter(isWrite);
  const lastTries = [...new Map(writes.map((each) => [each.key, each.failedStatus])).values()];
  const failures = lastTries.filter((status) => status !== undefined);
  const status = failures.at(-1);
  if (status === undefined) return undefined;

  const isUnclear = failures.length < lastTries.length || failures.some((s) => !s || s >= 500);
  const what = status ? `failed with status ${status}` : 'did not get an answer';
  const advice = isUnclear
    ? 'Some of it may have been saved: look before you try again.'
    : 'It was not saved.';
  return { status, message: `A request of the page's ${what}. ${advice}` };
}

function isWrite({ writes }: { writes: boolean }): boolean {
  return writes;
}

import type { CallFailure, Issue } from 'ngx-model-context/internal';
import { DEADLINES } from 'ngx-model-context/internal/util';

/** What ends a call before a submit. */
export type Interruption =
  'reset' | 'removed' | 'replaced' | 'navigated' | 'otherCall' | 'user' | 'agent' | 'newer';

/** One of the app's requests that has ended. */
export interface SeenRequest {
  /** The same for a request and its retries. */
  readonly key: string;
  readonly writes: boolean;
  /** Set if it failed. 0 is the network. */
  readonly failedStatus?: number;
}

/** What was seen from a submit or a press until the page came to rest. */
export interface Evidence {
  readonly requests: readonly SeenRequest[];
  /** The user said no to the app's `confirm()`. */
  readonly wasDeclined?: boolean;
  readonly hadError?: boolean;
  readonly isLoading?: boolean;
  /** The app's own code has come to a good end: a form's `action`, or a `response` to the agent. */
  readonly endedWell?: 'action' | 'response';
  readonly value?: unknown;
  /** What the app's own code threw. A `ToolError` has a code, and its text is meant for the agent. */
  readonly thrown?: { readonly error: unknown; readonly code?: string };
  /** The app asked the user in a dialog of its own. With no `label`, they pressed none of its buttons. */
  readonly answered?: { readonly label?: string; readonly page: object };
  /** Why the call could not do all that it was asked to. */
  readonly stopped?: CallFailure;
  /** The errors that the action returned, or that the form shows since. */
  readonly errors?: { readonly issues: readonly Issue[]; readonly areReturned: boolean };
}

/** How far one call's submit or press has come. */
export interface Course {
  /** `apply` fills a form that saves as it changes. */
  readonly kind: 'submit' | 'press' | 'apply';
  /** An attempt that the app does not take goes back to `waiting`. */
  readonly phase: 'filling' | 'checking' | 'waiting' | 'attempting' | 'taken' | 'over';
  /** The agent has had an answer ahead of the outcome: it aborted, or the user took too long. */
  readonly isAnsweredEarly: boolean;
  /** The last button that the user pressed, unless that was the save button. */
  readonly pressed?: { readonly label: string; readonly mayHaveSaved: boolean };
  /** When the save button was pressed, if it was the last one. */
  readonly savePressedAt?: number;
  readonly attempt?: { readonly isValid: boolean; readonly isTaken: boolean };
  /** The form was reset, or went, once the attempt had begun. */
  readonly formWent?: Interruption;
  /** What happened during an attempt, and counts only if that is not taken. */
  readonly postponed: readonly CourseEvent[];
  readonly interruption?: { readonly cause: Interruption; readonly mayHaveSaved: boolean };
  /** The page, while a dialog of the app's own waits for the user. */
  readonly question?: object;
  readonly failure?: CallFailure;
  readonly evidence?: Evidence;
}

export type CourseEvent =
  | { readonly type: 'filled' | 'ready' | 'timeUp' }
  | { readonly type: 'failed'; readonly failure: CallFailure }
  /** The user pressed something other than the save button. A control's own button has no `button`. */
  | { readonly type: 'clicked'; readonly button?: Course['pressed'] }
  /** A click on the save button, a submit event, or the start of the form's action. */
  | {
      readonly type: 'attempted';
      readonly isValid: boolean;
      readonly by: 'save' | 'app' | { readonly label: string };
      readonly at: number;
    }
  /** A handler got the attempt; the app was seen to act on it; all handlers have had their turn. */
  | { readonly type: 'heard' | 'actedOn' | 'handled' }
  | { readonly type: 'interrupted'; readonly cause: Interruption; readonly at: number }
  | { readonly type: 'asked'; readonly page: object }
  | { readonly type: 'rested'; readonly evidence: Evidence };

/** Only a submit can be held back. */
export function startCourse(kind: Course['kind']): Course {
  const phase = kind === 'submit' ? 'filling' : 'taken';
  return { kind, phase, isAnsweredEarly: false, postponed: [] };
}

export function reduce(course: Course, event: CourseEvent): Course {
  const { phase, attempt } = course;
  const isPreparing = phase === 'filling' || phase === 'checking';
  const when = (applies: boolean, changes: Partial<Course>): Course =>
    applies ? { ...course, ...changes } : course;

  switch (event.type) {
    case 'filled':
      return when(phase === 'filling', { phase: 'checking' });
    case 'ready':
      return when(phase === 'checking', { phase: 'waiting' });
    case 'failed':
      return when(isPreparing, { phase: 'over', failure: event.failure });
    case 'timeUp':
      if (phase === 'attempting') return postpone(course, event);
      return when(phase === 'waiting', { isAnsweredEarly: true });
    case 'clicked':
      return when(takesAttempts(course), {
        pressed: event.button ?? course.pressed,
        savePressedAt: undefined,
      });
    case 'attempted':
      return phase === 'attempting' || takesAttempts(course) ? attempted(course, event) : course;
    case 'heard':
    case 'actedOn':
      // The handler of an invalid form will mostly have returned early.
      return when(phase === 'attempting' && (event.type === 'actedOn' || attempt!.isValid), {
        attempt: { ...attempt!, isTaken: true },
      });
    case 'handled':
      if (phase !== 'attempting') return course;
      if (attempt!.isTaken) return { ...course, phase: 'taken', postponed: [] };
      return resume(course);
    case 'interrupted':
      return interrupted(course, event);
    case 'asked':
      return when(phase === 'taken', { question: event.page, isAnsweredEarly: true });
    case 'rested':
      return when(phase === 'taken', { phase: 'over', evidence: event.evidence });
  }
}

export function takesAttempts({ phase }: Course): boolean {
  return phase === 'checking' || phase === 'waiting';
}

/** Whether a newer call must wait. A submit that no agent waits for might hang for ever. */
export function isBusy({ phase, isAnsweredEarly }: Course): boolean {
  return phase === 'taken' ? !isAnsweredEarly : phase !== 'waiting' && phase !== 'over';
}

/** A save that was not seen may have caused these. */
export function tookFormAway(cause: Interruption): boolean {
  return ['reset', 'removed', 'replaced', 'navigated'].includes(cause);
}

function attempted(
  course: Course,
  { isValid, by, at }: CourseEvent & { type: 'attempted' },
): Course {
  // A submit event follows its click, whose handler may have changed the form.
  const isTaken = course.phase === 'attempting' && course.attempt!.isTaken;
  const next: Course = { ...course, phase: 'attempting', attempt: { isValid, isTaken } };
  if (by === 'app') return next;
  return by === 'save'
    ? { ...next, pressed: undefined, savePressedAt: at }
    : { ...next, pressed: { label: by.label, mayHaveSaved: false } };
}

function interrupted(course: Course, event: CourseEvent & { type: 'interrupted' }): Course {
  const { phase, pressed, savePressedAt = -Infinity } = course;
  const { cause, at } = event;
  if (phase === 'over' || (cause === 'agent' && course.isAnsweredEarly)) return course;

  if (phase === 'attempting' || phase === 'taken') {
    // Too late to call it off. During an attempt, a form's going is a handler's doing.
    if (tookFormAway(cause)) return reduce({ ...course, formWent: cause }, { type: 'actedOn' });
    const next = phase === 'attempting' ? postpone(course, event) : course;
    return cause === 'agent' ? { ...next, isAnsweredEarly: true } : next;
  }
  const followsSave = cause !== 'reset' && at - savePressedAt < DEADLINES.afterSave;
  const mayHaveSaved = tookFormAway(cause) && Boolean(pressed?.mayHaveSaved || followsSave);
  return { ...course, phase: 'over', interruption: { cause, mayHaveSaved } };
}

function postpone(course: Course, event: CourseEvent): Course {
  return { ...course, postponed: [...course.postponed, event] };
}

/** Goes back to waiting. An abort during the attempt has been answered, and still ends the call. */
function resume(course: Course): Course {
  const waiting: Course = { ...course, phase: 'waiting', postponed: [], isAnsweredEarly: false };
  const next = course.postponed.reduce(reduce, waiting);
  return { ...next, isAnsweredEarly: next.isAnsweredEarly || course.isAnsweredEarly };
}

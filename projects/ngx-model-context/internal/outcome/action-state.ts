import type { CallFailure } from 'ngx-model-context/internal';
import { DEADLINES } from 'ngx-model-context/internal/util';
import type { Evidence } from './evidence';

/** What ends a call before a submit. */
export type Interruption =
  'reset' | 'removed' | 'replaced' | 'navigated' | 'otherCall' | 'user' | 'agent' | 'newer';

/** How far one call's submit or press has come. */
export interface ActionState {
  /** `apply` fills a form that saves as it changes. */
  readonly kind: 'submit' | 'press' | 'apply';
  /** An attempt that the app does not take goes back to `waiting`. */
  readonly phase: 'filling' | 'checking' | 'waiting' | 'attempting' | 'taken' | 'over';
  /** The agent has had an answer ahead of the outcome: it aborted, or the user or the server took too long. */
  readonly isAnsweredEarly: boolean;
  /** The last button that the user pressed, unless that was the save button. */
  readonly pressed?: { readonly label: string; readonly mayHaveSaved: boolean };
  /** When the save button was pressed, if it was the last one. */
  readonly savePressedAt?: number;
  readonly attempt?: { readonly isValid: boolean; readonly isTaken: boolean };
  /** The form was reset, or went, once the attempt had begun. */
  readonly formWent?: Interruption;
  /** What happened during an attempt, and counts only if that is not taken. */
  readonly postponed: readonly ActionEvent[];
  readonly interruption?: { readonly cause: Interruption; readonly mayHaveSaved: boolean };
  /** What there is to tell while the app's dialog waits for the user, or a write takes long. */
  readonly interim?: { readonly isQuestion: boolean; readonly page?: object };
  readonly failure?: CallFailure;
  readonly evidence?: Evidence;
}

export type ActionEvent =
  | { readonly type: 'filled' | 'ready' | 'timeUp' | 'answered' }
  | { readonly type: 'failed'; readonly failure: CallFailure }
  /** The user pressed something other than the save button. A control's own button has no `button`. */
  | { readonly type: 'clicked'; readonly button?: ActionState['pressed'] }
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
  | { readonly type: 'interim'; readonly isQuestion: boolean; readonly page?: object }
  | { readonly type: 'rested'; readonly evidence: Evidence };

/** Only a submit can be held back. */
export function initialState(kind: ActionState['kind']): ActionState {
  const phase = kind === 'submit' ? 'filling' : 'taken';
  return { kind, phase, isAnsweredEarly: false, postponed: [] };
}

export function reduce(state: ActionState, event: ActionEvent): ActionState {
  const { phase, attempt } = state;
  const isPreparing = phase === 'filling' || phase === 'checking';
  const when = (applies: boolean, changes: Partial<ActionState>): ActionState =>
    applies ? { ...state, ...changes } : state;

  switch (event.type) {
    case 'filled':
      return when(phase === 'filling', { phase: 'checking' });
    case 'ready':
      return when(phase === 'checking', { phase: 'waiting' });
    case 'failed':
      return when(isPreparing, { phase: 'over', failure: event.failure });
    case 'timeUp':
      if (phase === 'attempting') return postpone(state, event);
      return when(phase === 'waiting', { isAnsweredEarly: true });
    case 'clicked':
      return when(takesAttempts(state), {
        pressed: event.button ?? state.pressed,
        savePressedAt: undefined,
      });
    case 'attempted':
      return phase === 'attempting' || takesAttempts(state) ? attempted(state, event) : state;
    case 'heard':
    case 'actedOn':
      // The handler of an invalid form will mostly have returned early.
      return when(phase === 'attempting' && (event.type === 'actedOn' || attempt!.isValid), {
        attempt: { ...attempt!, isTaken: true },
      });
    case 'handled':
      if (phase !== 'attempting') return state;
      if (attempt!.isTaken) return { ...state, phase: 'taken', postponed: [] };
      return resume(state);
    case 'interrupted':
      return interrupted(state, event);
    case 'interim':
      return when(phase === 'taken', { interim: event, isAnsweredEarly: true });
    case 'answered':
      return when(phase === 'taken', { interim: undefined });
    case 'rested':
      return when(phase === 'taken', { phase: 'over', evidence: event.evidence });
  }
}

export function takesAttempts({ phase }: ActionState): boolean {
  return phase === 'checking' || phase === 'waiting';
}

/** Whether a newer call must wait. A submit that no agent waits for might hang for ever. */
export function isBusy({ phase, isAnsweredEarly }: ActionState): boolean {
  return phase === 'taken' ? !isAnsweredEarly : phase !== 'waiting' && phase !== 'over';
}

/** A save that was not seen may have caused these. */
export function tookFormAway(cause: Interruption): boolean {
  return ['reset', 'removed', 'replaced', 'navigated'].includes(cause);
}

function attempted(
  state: ActionState,
  { isValid, by, at }: ActionEvent & { type: 'attempted' },
): ActionState {
  // A submit event follows its click, whose handler may have changed the form.
  const isTaken = state.phase === 'attempting' && state.attempt!.isTaken;
  const next: ActionState = { ...state, phase: 'attempting', attempt: { isValid, isTaken } };
  if (by === 'app') return next;
  return by === 'save'
    ? { ...next, pressed: undefined, savePressedAt: at }
    : { ...next, pressed: { label: by.label, mayHaveSaved: false } };
}

function interrupted(
  state: ActionState,
  event: ActionEvent & { type: 'interrupted' },
): ActionState {
  const { phase, pressed, savePressedAt = -Infinity } = state;
  const { cause, at } = event;
  if (phase === 'over' || (cause === 'agent' && state.isAnsweredEarly)) return state;

  if (phase === 'attempting' || phase === 'taken') {
    // Too late to call it off. During an attempt, a form's going is a handler's doing.
    if (tookFormAway(cause)) return reduce({ ...state, formWent: cause }, { type: 'actedOn' });
    const next = phase === 'attempting' ? postpone(state, event) : state;
    return cause === 'agent' ? { ...next, isAnsweredEarly: true } : next;
  }
  const followsSave = cause !== 'reset' && at - savePressedAt < DEADLINES.afterSave;
  const mayHaveSaved = tookFormAway(cause) && Boolean(pressed?.mayHaveSaved || followsSave);
  return { ...state, phase: 'over', interruption: { cause, mayHaveSaved } };
}

function postpone(state: ActionState, event: ActionEvent): ActionState {
  return { ...state, postponed: [...state.postponed, event] };
}

/** Goes back to waiting. An abort during the attempt has been answered, and still ends the call. */
function resume(state: ActionState): ActionState {
  const waiting: ActionState = {
    ...state,
    phase: 'waiting',
    postponed: [],
    isAnsweredEarly: false,
  };
  const next = state.postponed.reduce(reduce, waiting);
  return { ...next, isAnsweredEarly: next.isAnsweredEarly || state.isAnsweredEarly };
}

/**
 * The door for what came of a call: the record of what it caused, and the answer made of that. It
 * loads with the first call. Do not import it.
 *
 * @packageDocumentation
 */
export { Action, type Actor } from './action';
export {
  type ActionEvent,
  type ActionState,
  type Interruption,
  isBusy,
  takesAttempts,
  tookFormAway,
} from './action-state';
export type { Details } from './answer';
export { CallRecord } from './call-record';
export type { OwnOutcome } from './evidence';
export { finishAction } from './finish-action';
export { isApplied, wasTurnedDown } from './judge';
export { refuseRepeat } from './late-outcomes';
export { pressAction } from './press-action';
export { showsOf } from './shows';

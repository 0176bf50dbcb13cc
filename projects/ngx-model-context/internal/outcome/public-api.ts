/**
 * The door for what came of a call: the record of what it caused, and the answer made of that. It
 * loads with the first call. Do not import it.
 *
 * @packageDocumentation
 */
export { Action, type Actor } from './action';
export { conclude } from './conclude';
export {
  type Course,
  type CourseEvent,
  type Evidence,
  type Interruption,
  isBusy,
  takesAttempts,
  tookFormAway,
} from './course';
export { Observation } from './observation';
export { pressAction } from './press-action';
export { Traffic } from './traffic';
export { type Details, wasTurnedDown } from './verdict';

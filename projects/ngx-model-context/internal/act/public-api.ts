/**
 * What forms, buttons and pages share to act and to tell what came of it. It loads with the first
 * call. Do not import it.
 *
 * @packageDocumentation
 */
export { Action, type Actor } from './action';
export {
  type Course,
  type CourseEvent,
  type Evidence,
  type Interruption,
  isBusy,
  takesAttempts,
  tookFormAway,
} from './course';
export { outOfReach, shortLabel } from './dialogs';
export { conclude } from './conclude';
export { questionOn, useMenu } from './menu';
export { Observation } from './observation';
export { asAgent, isAgentActing } from './own-doing';
export { PageWatch } from './page-watch';
export { press, tellOfFocus } from './press';
export { pressAction } from './press-action';
export { Traffic } from './traffic';
export { type Details, wasTurnedDown } from './verdict';

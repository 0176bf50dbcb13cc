/**
 * The Doing door: every press, key and scroll. It loads with the first call. Do not import it.
 *
 * @packageDocumentation
 */
export { questionOn } from './consent';
export { allowEscape } from './dismiss';
export {
  allowPress,
  allowUse,
  awaitPause,
  type Guard,
  guardedPress,
  hasUserEntry,
  requireNoEntry,
} from './guard';
export { type Hands, HANDS, sendKey } from './hands';
export { type MenuEntry, useMenu } from './menu';
export { outOfReach } from './out-of-reach';
export { asAgent, isAgentActing } from './own-doing';
export { press, tellOfFocus } from './press';
export { scroll, scrollIntoView } from './scroll';

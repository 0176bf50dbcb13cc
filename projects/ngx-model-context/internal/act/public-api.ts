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
  type Guard,
  guardedPress,
  hasUserEntry,
  isPressable,
  requireConsent,
  requireNoEntry,
} from './guard';
export { INPUT_EVENTS, type InputEvents, sendKey } from './input-events';
export { pressKey } from './keys';
export { type MenuEntry, useMenu } from './menu';
export { offerFocus } from './offer-focus';
export { outOfReach } from './out-of-reach';
export { asAgent, isAgentActing } from './own-doing';
export { press, tellOfFocus } from './press';
export { scroll, scrollIntoView } from './scroll';
export { sendEvent } from './send';
export {
  pressUnasked,
  repeatSubmit,
  submitDirectly,
  withoutPageLoad,
  withoutSubmit,
} from './submit';
export { UserFocus } from './user-focus';
export { textBoxIn, UserTyping } from './user-typing';

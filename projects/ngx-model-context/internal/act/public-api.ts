/**
 * The Doing door: every press, key and scroll. It loads with the first call. Do not import it.
 *
 * @packageDocumentation
 */
export { questionOn } from './consent';
export { allowPress } from './guard';
export { type Hands, HANDS, sendKey } from './hands';
export { useMenu } from './menu';
export { outOfReach } from './out-of-reach';
export { asAgent, isAgentActing } from './own-doing';
export { press, tellOfFocus } from './press';

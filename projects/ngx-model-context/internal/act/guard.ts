import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import { whyUnpressable } from 'ngx-model-context/internal/see/reading';
import { Clock } from 'ngx-model-context/internal/util';
import { questionOn } from './consent';
import { outOfReach } from './out-of-reach';
import { press } from './press';
import { UserTyping } from './user-typing';

/** What a caller knows of a press. */
export interface Guard {
  /** What the user must agree to, where the element has no `toolConfirm`. */
  readonly question?: string;
  /** A question that they have agreed to already, for this very press. */
  readonly agreed?: string;
  /** What a bare `toolConfirm` calls the element, in place of its own label. */
  readonly label?: string;
  /** Its kit is known to take the press, though it says that it is disabled. */
  readonly isKnownEnabled?: boolean;
  /** Whether the element still stands for the same thing. It is asked last, after any wait. */
  isSame?(): boolean;
  /** The parts of the page that the press would take away, such as a list's rows. */
  destroys?(): readonly Element[];
}

/** Checks reach, consent and the user's typing, and presses. It throws the failure that stops it. */
export async function guardedPress(
  call: HandlerCall,
  element: HTMLElement,
  guard?: Guard,
): Promise<void> {
  await call.enter(await allowPress(call, element, guard));
}

/** The same checks, for a caller that watches what comes of the press. It must press at once. */
export async function allowPress(
  call: HandlerCall,
  element: HTMLElement,
  guard?: Guard,
): Promise<() => void> {
  await allowUse(call, element, guard);
  return () => press(element);
}

/** The same checks, ahead of a kit's method that stands in for a press in the element. */
export async function allowUse(
  call: HandlerCall,
  element: HTMLElement,
  guard: Guard = {},
): Promise<void> {
  const questionNow = (): string | undefined => questionOn(element, guard.label) ?? guard.question;
  const requireUsable = (): void => {
    requirePressable(call, element, guard);
    requireNoEntry(call, guard.destroys?.() ?? []);
  };
  const question = questionNow();
  requireUsable();
  // The question takes the focus too.
  let hasWaited = await awaitPause(call);
  if (question && question !== guard.agreed) {
    await call.confirm(question);
    await awaitPause(call);
    hasWaited = true;
  }
  if (hasWaited) call.render();
  if (guard.isSame?.() === false || questionNow() !== question)
    throw call.failure('cancelled', 'The page has changed. Nothing was pressed.');
  if (hasWaited) requireUsable();
}

/** Waits until the user has stopped typing, or throws `busy`. It gives whether it had to wait. */
export async function awaitPause(call: HandlerCall): Promise<boolean> {
  const typing = call.injector.get(UserTyping);
  if (!typing.isTyping) return false;
  const clock = call.injector.get(Clock);
  const hasPaused = await clock.until(() => !typing.isTyping, clock.deadlines.loading, call.signal);
  call.signal.throwIfAborted();
  if (!hasPaused) throw userIsTyping(call);
  return true;
}

export function userIsTyping(call: HandlerCall): CallFailure {
  return call.failure('busy', 'The user is typing. Call again in a moment.');
}

/** Throws `busy` if one of these parts of the page holds an entry that the user has not saved. */
export function requireNoEntry(
  call: HandlerCall,
  parts: readonly Element[],
  isSeenOnly = false,
): void {
  if (!parts.some((part) => hasUserEntry(call, part, isSeenOnly))) return;
  const message = 'That would lose what the user has typed. Ask them to save or clear it first.';
  throw call.failure('busy', message);
}

/** Whether the user has typed something in the element that is still there, and not submitted. */
export function hasUserEntry(
  { injector }: Pick<HandlerCall, 'injector'>,
  part: Element,
  isSeenOnly = false,
): boolean {
  return injector.get(UserTyping).hasEntryIn(part, isSeenOnly);
}

/** Asks an element's `toolConfirm`, for a control that a fill enters a value in. */
export async function requireConsent(call: HandlerCall, element: Element): Promise<void> {
  const question = questionOn(element);
  if (!question) return;
  await awaitPause(call);
  await call.confirm(question);
}

/** Whether a person could press it now. */
export function isPressable(element: HTMLElement, guard: Guard = {}): boolean {
  return !obstacleTo(element, guard);
}

function obstacleTo(element: HTMLElement, guard: Guard): ReturnType<typeof whyUnpressable> {
  const reason = whyUnpressable(element);
  const takesPress =
    reason === 'disabled' &&
    guard.isKnownEnabled &&
    getComputedStyle(element).pointerEvents !== 'none';
  return takesPress ? undefined : reason;
}

function requirePressable(call: HandlerCall, element: HTMLElement, guard: Guard): void {
  const reason = obstacleTo(element, guard);
  if (reason === 'disabled')
    throw call.failure('not_writable', 'The button is disabled. Nothing was pressed.');
  if (reason) throw outOfReach(element, 'The button is out of reach. Nothing was pressed.', call);
}

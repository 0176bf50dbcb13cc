import type { FormModel } from '../fields/form-model';

const NO_ACTION = 1915;

/** What came of a submit event. */
export interface Relayed {
  /** False for an attempt on an invalid form. */
  readonly hasStarted: boolean;
  /** The form's own action, when it was we who ran it. */
  readonly action?: Promise<boolean>;
}

/**
 * Takes a submit event, runs the form's action if it has one, and shows the app a copy of the event.
 *
 * Microtasks run between the listeners of a real click. An instant action would be over before
 * `FormRoot` heard the original, and would run twice. Within one listener that cannot happen.
 */
export function relaySubmit(
  event: SubmitEvent,
  model: FormModel,
  respond: (result: unknown) => void,
  showCopy: (copy: SubmitEvent) => void,
): Relayed {
  event.stopImmediatePropagation();
  const isValid = !model.isInvalid();
  const action = isValid ? model.runAction?.() : undefined;
  const isRunning = Boolean(action) && model.isSubmitting();
  // Without an action, `submit()` rejects before it touches the form.
  if (!isRunning) action?.catch((error) => error?.code === NO_ACTION || Promise.reject(error));
  // With one, it was held back by a pending check, and `FormRoot` would report that again.
  if (action && !isRunning && model.root.isPending()) {
    event.preventDefault();
    return { hasStarted: false };
  }

  const { submitter } = event;
  const copy = new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter });
  const respondWith = (result: unknown): void => {
    copy.preventDefault();
    if (isValid) respond(result);
  };
  Object.defineProperties(copy, {
    agentInvoked: { value: true },
    respondWith: { value: respondWith },
  });
  showCopy(copy);
  if (copy.defaultPrevented) event.preventDefault();
  return { hasStarted: isValid || model.isSubmitting(), action: isRunning ? action : undefined };
}

import type { FormView } from '../form-view';
import type { Submission } from './submission';

const NO_ACTION = 1915;

/** What came of a submit event. */
export interface Relayed {
  /** False for an attempt that the form held back. */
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
  view: FormView,
  submission: Submission,
  done: (relayed: Relayed) => void,
): void {
  const { model, element } = view;
  event.stopImmediatePropagation();
  const isValid = !model.isInvalid();

  const showCopy = (action?: Promise<boolean>): void => {
    const { submitter } = event;
    const copy = new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter });
    const respondWith = (result: unknown): void => {
      copy.preventDefault();
      if (isValid) submission.respond(result);
    };
    Object.defineProperties(copy, {
      agentInvoked: { value: true },
      respondWith: { value: respondWith },
    });
    if (!view.inZone(() => element.dispatchEvent(copy))) event.preventDefault();
    done({ hasStarted: isValid || model.isSubmitting(), action });
  };

  const action = isValid ? model.runAction?.() : undefined;
  if (!action || model.isSubmitting()) return showCopy(action);

  // It is over already: a pending check held it back, it threw at once, or there is no action.
  // In the first two cases `FormRoot` would try again if it heard the copy.
  event.preventDefault();
  action.then(
    () => done({ hasStarted: false }),
    (error) => (error?.code === NO_ACTION ? showCopy() : done({ hasStarted: true, action })),
  );
}

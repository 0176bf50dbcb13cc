import { repeatSubmit } from 'ngx-model-context/internal/act';
import type { CalledForm } from './called-form';

/** Who asked for a submit, and hears what the app does with it. */
export interface Relay {
  /** Whether an agent is waiting for the outcome right now. */
  readonly isAwaited: boolean;
  readonly isAutosubmit: boolean;
  respond(result: unknown): void;
  heard(): void;
  actedOn(action?: Promise<boolean>): void;
  handled(): void;
}

/**
 * Takes a submit event, runs the form's action if it has one, and shows the app a copy of the event.
 *
 * Microtasks run between the listeners of a real click. An instant action would be over before
 * `FormRoot` heard the original, and would run twice. Within one listener that cannot happen.
 */
export function relaySubmit(event: SubmitEvent, form: CalledForm, relay: Relay): void {
  const { isAwaited, isAutosubmit } = relay;
  const { view, buttons } = form;
  const { model } = view;
  const element = event.target as HTMLElement;
  const { submitter } = event;
  event.stopImmediatePropagation();

  const action = view.isInvalid() || model.isSubmitting() ? undefined : model.runAction?.();
  if (action && !model.isSubmitting()) {
    // A pending check held it back, or it threw at once. `FormRoot` would try again on the copy.
    event.preventDefault();
    action.then(relay.handled, () => (relay.actedOn(action), relay.handled()));
    return;
  }

  const seemsUnheard =
    !action && !submitter && model.swallowsSubmit() && buttons.candidates().length > 0;
  if (seemsUnheard && isAutosubmit) {
    event.preventDefault();
    return form.warnOfSaveButton();
  }

  const copy = new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter });
  offerResponse(copy, isAwaited, (result) => {
    copy.preventDefault();
    relay.respond(result);
  });
  if (action) relay.actedOn(action);
  const isPrevented = view.inZone(() => repeatSubmit(element, copy));
  const hasTarget =
    element.matches('[action], [method=dialog i]') ||
    submitter?.matches('[formaction], [formmethod=dialog i]');

  if (isPrevented || (isAutosubmit && !hasTarget)) event.preventDefault();
  // A handler must prevent the page load. If none did and the form goes nowhere, none was there.
  if ((isPrevented && !seemsUnheard) || hasTarget) relay.heard();
  if (model.isSubmitting()) relay.actedOn();
  relay.handled();
}

/** Gives an event the members of `AgentSubmitEvent`. */
export function offerResponse(
  event: Event,
  agentInvoked: boolean,
  respondWith: (result: unknown) => void,
): void {
  Object.defineProperties(event, {
    agentInvoked: { value: agentInvoked, configurable: true },
    respondWith: { value: respondWith, configurable: true },
  });
}

import type { HandlerCall } from 'ngx-model-context/internal';
import { holdsSecret, inputsOf } from 'ngx-model-context/internal/page';
import { isUsable } from '../../controls/usability';
import { submitButtons } from './submit-buttons';
import type { FormView } from '../form-view';
import { allSlots, isOffered, partsOf, type Slot } from '../survey/slot';
import { formErrors } from './form-errors';
import { poll } from '../poll';

const MAX_PENDING_MS = 10_000;
const KEPT = 'The values stay in the form, which was not submitted.';

/** How a filled form can go on. */
export interface Readiness {
  /** Whether the user must submit, whatever `toolautosubmit` says. */
  readonly needsUser: boolean;
  /** The first field that the user must fill, else the form. A space would press a button. */
  readonly focus: HTMLElement;
  readonly button: HTMLElement | undefined;
}

/** Waits for async validators. It throws a failure if they do not end. */
export async function awaitValidators(
  view: FormView,
  call: HandlerCall,
  isOver: () => boolean,
): Promise<void> {
  const isPending = (): boolean => view.model.root.isPending();
  if (!isPending()) return;
  const hasSettled = await poll(() => isOver() || !isPending(), MAX_PENDING_MS);
  if (isOver()) return;
  await view.update(call);
  if (hasSettled) return;

  const issues = pendingSlots(view.root).map((slot) => ({
    path: isOffered(slot) ? slot.path.join('.') : '',
    message: 'is still being checked after 10 seconds',
  }));
  throw call.failure('invalid_form', `A check did not finish. ${KEPT} Try again later.`, {
    issues,
  });
}

/** Judges a settled form. It throws a failure if neither the agent nor the user can submit it. */
export function judge(view: FormView, call: HandlerCall): Readiness {
  const { root, model } = view;
  const { issues, forUser, onUnshown } = formErrors(root);
  if (issues.length) {
    throw call.failure('invalid_form', `The form has errors. ${KEPT} Send only the corrections.`, {
      issues,
    });
  }
  if (onUnshown && !forUser.length) {
    const message = `Fields that are not shown, such as a later step's, need values. ${KEPT} Move on to them, or ask the user to.`;
    throw call.failure('incomplete', message);
  }

  const { all, enabled } = submitButtons(view.element);
  const cannotSubmit = (all.length > 0 && !enabled) || view.unavailable() !== undefined;
  const invalid = forUser[0]?.elements[0];
  return {
    needsUser: showsSecret(view) || forUser.length > 0 || cannotSubmit || model.submitsMore,
    focus: invalid ? (inputsOf(invalid)[0] ?? invalid) : view.element,
    button: enabled,
  };
}

/** The browser may have filled in a secret, bound or not, that the user has not chosen to send. */
function showsSecret({ root, element }: FormView): boolean {
  const values = allSlots(root).filter((slot) => slot.kind === 'value');
  if (values.some((slot) => slot.isSecret && slot.isShown)) return true;
  const isUnbound = (input: HTMLElement): boolean =>
    !root.elements.some((each) => each.contains(input));
  return inputsOf(element).some(
    (input) => holdsSecret(input) && isUsable(input) && isUnbound(input),
  );
}

function pendingSlots(slot: Slot): Slot[] {
  if (!slot.field.isPending()) return [];
  const inner = partsOf(slot).flatMap(pendingSlots);
  return inner.length ? inner : [slot];
}

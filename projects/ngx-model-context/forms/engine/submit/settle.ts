import type { HandlerCall, Issue } from 'ngx-model-context/internal';
import { holdsSecret, inputsOf } from 'ngx-model-context/internal/page';
import { isUsable } from '../../controls/usability';
import type { FormView } from '../form-view';
import { poll } from '../poll';
import type { ServedForm } from '../served-form';
import { allSlots, isOffered, partsOf, type Slot } from '../survey/slot';
import { canPress, MARK_SAVE_BUTTON } from './buttons';
import { allIssues, formErrors } from './form-errors';

const MAX_WAIT_MS = 10_000;
const KEPT = 'The form was not submitted, and keeps the values.';

/** How a filled form can go on. */
export interface Readiness {
  readonly maySubmit: boolean;
  /** The first field that the user must fill, else the form. A space would press a button. */
  readonly focus: HTMLElement;
  /** The fields that only the user can correct. */
  readonly issues: readonly Issue[];
}

/**
 * Waits until a filled form has come to rest, and judges it. It throws a failure if neither the
 * agent nor the user can submit it, and gives `undefined` if the call ended meanwhile.
 */
export async function settle(
  form: ServedForm,
  call: HandlerCall,
  { autosubmit, isOver }: { autosubmit: boolean; isOver(): boolean },
): Promise<Readiness | undefined> {
  const { view, input, setting } = form;
  const isHeld = (): boolean => autosubmit && (input.isTyping() || setting.directive.toolBusy());
  const deadline = Date.now() + call.maxWaitMs;
  // The user may start to type while a validator runs.
  do {
    if (isHeld() && (await poll(() => isOver() || !isHeld(), deadline - Date.now()))) {
      if (isOver()) return undefined;
      await commit(form, call);
    }
    await awaitValidators(view, call, isOver);
    if (isOver()) return undefined;
  } while (isHeld() && Date.now() < deadline);

  return judge(form, call, autosubmit && !isHeld());
}

export async function commit(form: ServedForm, call: HandlerCall): Promise<void> {
  form.commit();
  await form.view.update(call, 'observed');
}

async function awaitValidators(
  view: FormView,
  call: HandlerCall,
  isOver: () => boolean,
): Promise<void> {
  const isPending = (): boolean => view.model.root.isPending();
  if (!isPending()) return;
  const hasSettled = await poll(() => isOver() || !isPending(), MAX_WAIT_MS);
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

function judge(form: ServedForm, call: HandlerCall, autosubmit: boolean): Readiness {
  const { view, input, edits } = form;
  const errors = formErrors(view.root);
  const { forUser, onUnshown } = errors;
  // Half an email address is no mistake of the agent's.
  const unfinished = allSlots(view.root)
    .filter((slot) => input.isTypingIn(slot) && edits.holdsEntry(slot.field))
    .map((slot) => slot.path.join('.'));
  const issues = errors.issues.filter(({ path }) => !unfinished.includes(path));
  if (issues.length) {
    throw call.failure('invalid_form', `The form has errors. ${KEPT} Send only the corrections.`, {
      issues,
    });
  }
  if (onUnshown && !forUser.length) {
    const message = `Fields that are not shown, such as a later step's, need values. ${KEPT} Move on to them, or ask the user to.`;
    throw call.failure('incomplete', message);
  }

  const invalid = forUser[0]?.elements[0];
  return {
    maySubmit: autosubmit && !forUser.length && !needsUser(view) && hasWayToSubmit(form),
    focus: invalid ? (inputsOf(invalid)[0] ?? invalid) : view.element,
    issues: allIssues({ ...errors, issues: [] }),
  };
}

function needsUser(view: FormView): boolean {
  return showsSecret(view) || view.unavailable() !== undefined || view.model.submitsMore;
}

function hasWayToSubmit({ buttons, warn }: ServedForm): boolean {
  const save = buttons.save();
  if (save ? save.isCertain : buttons.maySubmitDirectly()) {
    return !save || canPress(save.element);
  }
  warn(MARK_SAVE_BUTTON);
  return false;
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

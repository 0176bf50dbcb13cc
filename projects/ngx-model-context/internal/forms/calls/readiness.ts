import type { HandlerCall, Issue } from 'ngx-model-context/internal';
import { UserTyping } from 'ngx-model-context/internal/act';
import { holdsSecret, inputsOf } from 'ngx-model-context/internal/see';
import { whyUnpressable } from 'ngx-model-context/internal/see/reading';
import { isUsable } from '../controls/usability';
import type { FormView } from '../form-view';
import { allSlots, isOffered, partsOf, type Slot } from '../survey/slot';
import type { CalledForm } from './called-form';
import { allIssues, formErrors } from './form-errors';
import { isClearedToSave } from './save-gate';

const KEPT = 'The form was not submitted, and keeps the values.';

interface Setting {
  readonly autosubmit: boolean;
  readonly signal: { aborted: boolean };
  /** When a validator began that the call has already waited for, as for any request. */
  readonly checkingSince: number | undefined;
}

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
export async function awaitReadiness(
  form: CalledForm,
  call: HandlerCall,
  { autosubmit, signal, checkingSince }: Setting,
): Promise<Readiness | undefined> {
  const { view, input, setting } = form;
  const { clock } = view;
  const isTyping = (): boolean => input.isTyping() || call.injector.get(UserTyping).isTyping;
  const isHeld = (): boolean => autosubmit && (isTyping() || setting.directive.toolBusy());
  const deadline = clock.now() + clock.deadlines.loading;
  let hasTime = true;
  // The user may start to type while a validator runs.
  do {
    if (
      isHeld() &&
      (hasTime = await clock.until(() => !isHeld(), deadline - clock.now(), signal))
    ) {
      await commit(form, call);
      checkingSince = undefined;
    }
    await awaitValidators(view, call, signal, checkingSince);
    if (signal.aborted) return undefined;
  } while (isHeld() && hasTime);

  return judge(form, call, autosubmit && !isHeld());
}

/** Commits what the user has typed, and lets a retry reach the action again. */
export async function commit(form: CalledForm, call: HandlerCall): Promise<void> {
  const { view, input, rejectedFields } = form;
  const slots = allSlots(view.root);
  form.rejectedFields = [];
  view.inZone(() => {
    // In the field where the user is typing, "12." would be written back as "12".
    view.model.commit(slots.filter((slot) => input.isTypingIn(slot)).map(({ field }) => field));
    view.model.forgetErrors(
      slots.map(({ field }) => field).filter((each) => rejectedFields.includes(each)),
    );
  });
  await view.update(call, 'reported');
}

/** Notes which restored or refused values a call has sent again, and gives whether any are left. */
export function lacksResentValues({ view, journal }: CalledForm, input: unknown): boolean {
  let isAnyLeft = false;
  for (const slot of allSlots(view.root)) {
    const edit = journal.standing(slot);
    if (!edit?.needsResending || edit.time < journal.savedAt) continue;
    const isSent = slot.path.reduce((holder, key) => Object(holder)[key], input) !== undefined;
    if (isSent) journal.setNeedsResending(edit, false);
    else isAnyLeft ||= isOffered(slot);
  }
  return isAnyLeft;
}

/** Whether the page has a request that outlasted a wait, and the app has put no text in the form. */
export function mayLackRecord({ view, journal }: CalledForm, call: HandlerCall): boolean {
  if (call.pageLoad().state !== 'overdue') return false;
  const isApps = (slot: Slot): boolean => (journal.standing(slot)?.author ?? 'app') === 'app';
  return !textFields(view.root).some((slot) => slot.field.value() && isApps(slot));
}

function textFields(root: Slot): Slot[] {
  return allSlots(root).filter((slot) => isOffered(slot) && slot.schema?.type === 'string');
}

async function awaitValidators(
  view: FormView,
  call: HandlerCall,
  signal: { aborted: boolean },
  since = view.clock.now(),
): Promise<void> {
  const { clock } = view;
  const isPending = (): boolean => view.isPending();
  if (!isPending()) return;
  const left = since + clock.deadlines.validators - clock.now();
  const hasSettled = await clock.until(() => !isPending(), left, signal);
  if (signal.aborted) return;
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

function judge(form: CalledForm, call: HandlerCall, autosubmit: boolean): Readiness {
  const { view, input, journal } = form;
  const found = formErrors(view.root);
  const errors = { ...found, onUnshown: found.onUnshown && !isClearedToSave(form) };
  const { forUser, onUnshown } = errors;
  // Half an email address is no mistake of the agent's.
  const unfinished = allSlots(view.root)
    .filter((slot) => input.isTypingIn(slot) && journal.holdsUsers(slot, 0))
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
  // A blank field would be saved over a record that is still on its way.
  const mayErase =
    mayLackRecord(form, call) && textFields(view.root).some(({ field }) => !field.value());
  return {
    maySubmit:
      autosubmit && !forUser.length && !mayErase && !needsUser(view) && hasWayToSubmit(form),
    focus: invalid ? (inputsOf(invalid)[0] ?? invalid) : view.element,
    issues: allIssues({ ...errors, issues: [] }),
  };
}

function needsUser(view: FormView): boolean {
  return showsSecret(view) || view.unavailable() !== undefined || view.model.submitsMore;
}

function hasWayToSubmit(form: CalledForm): boolean {
  const { buttons } = form;
  const save = buttons.save();
  if (save ? save.isCertain : buttons.maySubmitDirectly()) {
    return !save || !whyUnpressable(save.element);
  }
  form.warnOfSaveButton();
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

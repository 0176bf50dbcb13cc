import type { ToolError } from 'ngx-model-context';
import type { HandlerCall, Issue } from 'ngx-model-context/internal';
import type { Action, CallRecord, OwnOutcome } from 'ngx-model-context/internal/outcome';
import { isShowing, redact } from 'ngx-model-context/internal/see/reading';
import { isToolError } from 'ngx-model-context/internal/util';
import { contentOf, REMOVED } from '../journal/content';
import type { CalledForm } from './called-form';
import { allSlots, isOffered, type Slot } from '../survey/slot';
import { allIssues, formErrors } from './form-errors';
import type { Snapshot } from './snapshot';

/** One try at a submit. */
export interface Attempt {
  atStart: Snapshot;
  readonly record: CallRecord;
  hasGone(): boolean;
  /** The form's own action, when it was we who ran it. Otherwise less can be known. */
  action?: Promise<boolean>;
  response?: Promise<unknown>;
}

/** Gives the way to ask whether the form has been hidden, reset or emptied since, which has no event. */
export function watchGoing({ element, view, journal }: CalledForm): () => boolean {
  const wasUntouched = view.model.isUntouched();
  const holdsText = ({ kind, field }: Slot): boolean => {
    const content = contentOf(kind, field);
    return typeof content === 'string' && content !== '';
  };
  const filled = journal.agentEdits().flatMap(({ slot }) => (holdsText(slot) ? slot : []));
  return () =>
    !isShowing(element) ||
    (!wasUntouched && view.model.isUntouched()) ||
    (filled.length > 0 && !filled.some(holdsText));
}

/** Waits for what the app's own code makes of a submit that it took, and for the page to come to rest. */
export async function ownOutcomeOf(
  attempt: Attempt,
  form: CalledForm,
  action: Action,
  call: HandlerCall,
): Promise<OwnOutcome> {
  const { record, atStart } = attempt;
  const { view } = form;
  let value: unknown;
  let isSubmitting = false;
  let hasActionEnded = false;
  try {
    if (attempt.action && !(await attempt.action)) {
      return { errors: { issues: rejected(attempt, form).all, areReturned: true } };
    }
    if (!attempt.action) isSubmitting = !(await submitEnded(form, action));
    hasActionEnded = true;
    value = redact(await attempt.response, atStart.secrets);
  } catch (error) {
    const thrown = describeThrow(error, atStart.secrets);
    const isForAgent = thrown.code !== undefined && thrown.code !== 'outcome_unknown';
    // The page may have more to say than the error has.
    if (!isForAgent) await record.rest({ hasOutcome: true });
    return { thrown: { ...thrown, isHandled: hasActionEnded && thrown.status !== undefined } };
  }

  const endedWell = attempt.response ? 'response' : attempt.action && 'action';
  if (!attempt.response) await record.rest({ hasOutcome: Boolean(endedWell) });
  const outcome: OwnOutcome = { endedWell, value, isSubmitting };
  if (attempt.action) return outcome;

  await view.update(call, 'reported');
  if (action.state.formWent === 'reset' || !view.isInvalid()) return outcome;
  const { all, isNew } = rejected(attempt, form);
  return isNew ? { ...outcome, errors: { issues: all, areReturned: false } } : outcome;
}

/** The app's own `submit()` may hang. Once no agent waits for it, it gets one more wait. */
async function submitEnded({ view }: CalledForm, action: Action): Promise<boolean> {
  const { clock, model } = view;
  const hasEnded = (): boolean => !model.isSubmitting();
  await clock.until(() => hasEnded() || action.state.isAnsweredEarly, Infinity);
  return clock.until(hasEnded, clock.deadlines.loading);
}

/** The form's errors now, and whether they are the submit's doing. */
function rejected({ atStart }: Attempt, form: CalledForm): { all: Issue[]; isNew: boolean } {
  const differing = allSlots(atStart.root).filter((slot) =>
    form.journal.differsFrom(slot, atStart.time),
  );
  const changed = differing.filter(({ kind, field }) => contentOf(kind, field) !== REMOVED);
  // The action may have disabled or left the form, so offered is what was offered before it.
  const errors = formErrors(
    differing.length ? form.view.survey.once() : atStart.root,
    atStart.unoffered,
  );
  const all = allIssues(errors);
  form.rejectedFields = errors.fields;

  // A form that the app has emptied after a success has errors too. A one-time code is emptied either way.
  const wasThere = ({ path, message }: Issue): boolean =>
    atStart.issues.some((each) => each.path === path && each.message === message);
  const isNew = !changed.some(isOffered) && !(changed.length ? errors.issues : all).every(wasThere);
  return { all, isNew };
}

/** Only a `ToolError`'s text reaches the agent, so other errors stay as they are. */
function describeThrow(
  error: unknown,
  secrets: readonly string[],
): NonNullable<OwnOutcome['thrown']> {
  const { name, status } = Object(error) as { name?: string; status?: number };
  if (!isToolError(error)) return name === 'HttpErrorResponse' ? { error, status } : { error };
  const { code } = error;
  if (!secrets.length) return { error, code };
  const issues = error.issues?.map(({ path, message }) => ({
    path,
    message: redact(message, secrets),
  }));
  return {
    error: new (error.constructor as typeof ToolError)(redact(error.message, secrets), {
      code,
      issues,
    }),
    code,
  };
}

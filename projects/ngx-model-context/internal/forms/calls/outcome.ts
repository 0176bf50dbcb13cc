import type { ToolError } from 'ngx-model-context';
import type { HandlerCall, Issue } from 'ngx-model-context/internal';
import type { Action, Evidence, Observation } from 'ngx-model-context/internal/outcome';
import { redact } from 'ngx-model-context/internal/see/reading';
import { isToolError } from 'ngx-model-context/internal/util';
import { contentOf, REMOVED } from '../journal/content';
import type { CalledForm } from './called-form';
import { allSlots, isOffered } from '../survey/slot';
import { allIssues, formErrors } from './form-errors';
import type { Snapshot } from './snapshot';

/** One try at a submit. */
export interface Attempt {
  atStart: Snapshot;
  readonly seen: Observation;
  /** The form's own action, when it was we who ran it. Otherwise less can be known. */
  action?: Promise<boolean>;
  response?: Promise<unknown>;
}

/** Waits for what comes of a submit that the app took. */
export async function evidenceOf(
  attempt: Attempt,
  form: CalledForm,
  action: Action,
  call: HandlerCall,
): Promise<Evidence> {
  const { seen, atStart } = attempt;
  const { view } = form;
  const soFar = (): Evidence => ({ requests: seen.requests.ended, wasDeclined: seen.wasDeclined });
  let value: unknown;
  let isSubmitting = false;
  try {
    if (attempt.action && !(await attempt.action)) {
      return { ...soFar(), errors: { issues: rejected(attempt, form).all, areReturned: true } };
    }
    if (!attempt.action) isSubmitting = !(await submitEnded(form, action));
    value = redact(await attempt.response, atStart.secrets);
  } catch (error) {
    return { ...soFar(), thrown: withoutSecrets(error, atStart.secrets) };
  }

  const endedWell = attempt.response ? 'response' : attempt.action && 'action';
  const rested = attempt.response ? soFar() : await seen.rest({ hasOutcome: Boolean(endedWell) });
  const evidence: Evidence = {
    ...rested,
    endedWell,
    value,
    ...(isSubmitting && { isLoading: true }),
  };
  if (attempt.action) return evidence;

  await view.update(call, 'reported');
  if (action.course.formWent === 'reset' || !view.isInvalid()) return evidence;
  const { all, isNew } = rejected(attempt, form);
  return isNew ? { ...evidence, errors: { issues: all, areReturned: false } } : evidence;
}

/** The app's own `submit()` may hang. Once no agent waits for it, it gets one more wait. */
async function submitEnded({ view }: CalledForm, action: Action): Promise<boolean> {
  const { clock, model } = view;
  const hasEnded = (): boolean => !model.isSubmitting();
  await clock.until(() => hasEnded() || action.course.isAnsweredEarly, Infinity);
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
function withoutSecrets(error: unknown, secrets: readonly string[]): Evidence['thrown'] {
  if (!isToolError(error)) return { error };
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

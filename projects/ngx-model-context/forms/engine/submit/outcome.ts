import type { HandlerCall, Issue, Work } from 'ngx-model-context/internal';
import type { PageWatch } from 'ngx-model-context/internal/page';
import { isPlainObject } from '../../models/plain-field';
import type { FormView } from '../form-view';
import { poll } from '../poll';
import type { ServedForm } from '../served-form';
import { isOffered } from '../survey/slot';
import type { Fetches } from './fetches';
import { allIssues, formErrors } from './form-errors';
import type { Moment } from './review';
import { errorWithoutSecrets, withoutSecrets } from './withheld';

export const NOT_CONFIRMED =
  'The page took the submit and has not confirmed the outcome. Check it before you tell the user that it was saved, or submit again.';
const PAGE_ERROR =
  'The page had an error while it handled the submit, so it may not have been saved. Check before you submit again.';

const REPORT_MS = 10;

interface WithScheduler {
  readonly scheduler?: { postTask(task: () => void, options: { delay: number }): Promise<void> };
}

/** What was seen of a submit that the app took. It grows while the outcome is awaited. */
export interface Evidence {
  readonly atStart: Moment;
  readonly page: PageWatch;
  readonly work: Work;
  readonly fetches: Fetches;
  /** The form's own action, when it was we who ran it. Otherwise less can be known. */
  readonly action: Promise<boolean> | undefined;
  readonly response: { readonly value: Promise<unknown> } | undefined;
  /** The label of the button, unless that was the save button. */
  readonly pressed: string | undefined;
  readonly wasReset: boolean;
  readonly sawError: boolean;
}

/** What the agent is told of a submit. It rejects with what the action or the response threw. */
export async function outcomeOf(
  seen: Evidence,
  form: ServedForm,
  call: HandlerCall,
): Promise<unknown> {
  const { view } = form;
  const { secrets, snapshot } = seen.atStart;
  const { isRefused, isLoading, value } = await awaitApp(seen, view, call).catch((error) => {
    throw errorWithoutSecrets(error, secrets);
  });
  const remarks = { ...seen.atStart.tell(), ...(seen.pressed && { pressed: seen.pressed }) };
  const page = (): object | undefined =>
    call.isExposed ? undefined : { page: withoutSecrets(seen.page.report(), secrets) };

  // A form that the app has emptied after a success has errors too. A one-time code is emptied either way.
  const changed = snapshot.changed();
  const isAsSent = !seen.wasReset && !changed.some((slot) => isOffered(slot));
  if (isRefused || (!seen.action && isAsSent && view.model.isInvalid())) {
    // The action may have disabled or left the form, so offered is what was offered before it.
    const root = snapshot.stillHolds() ? snapshot.root : view.survey.once();
    const errors = formErrors(root, seen.atStart.unoffered);
    const issues = allIssues(errors);
    const isNew = (issue: Issue): boolean => !isAmong(seen.atStart.issues, issue);
    if (isRefused || (changed.length ? errors.issues : issues).some(isNew)) {
      form.rejectedFields = errors.fields;
      const message = `The form was submitted and ${isRefused ? 'turned down' : 'shows errors since'}. The values stay in it.`;
      return call.failure('submit_failed', message, {
        issues,
        ...remarks,
        ...(!isRefused && page()),
      });
    }
  }

  if (value !== undefined) {
    const told = withoutSecrets(value, secrets);
    const takesRemarks = isPlainObject(told) && !('toJSON' in told);
    return takesRemarks && Object.keys(remarks).length ? { ...told, ...remarks } : told;
  }
  if (seen.action || seen.response) return { ok: true, status: 'submitted', ...remarks };
  const details = { ...page(), ...remarks, ...(isLoading && { loading: true }) };
  if (seen.sawError) return call.failure('outcome_unknown', PAGE_ERROR, details);
  return { ok: true, status: 'handed_over', message: NOT_CONFIRMED, ...details };
}

async function awaitApp(
  seen: Evidence,
  view: FormView,
  call: HandlerCall,
): Promise<{ isRefused?: boolean; isLoading?: boolean; value?: unknown }> {
  if (seen.action && !(await seen.action)) return { isRefused: true };
  if (!seen.action) await poll(() => !view.model.isSubmitting(), Infinity);
  const isLoading = !seen.action && !seen.response && !(await requestsEnded(seen, call));
  const value = await seen.response?.value;
  if (!seen.action) await view.update(call, 'observed');
  return { isLoading, value };
}

async function requestsEnded({ work, fetches }: Evidence, call: HandlerCall): Promise<boolean> {
  const ended = await Promise.all([work.settled(), fetches.ended(call.maxWaitMs)]);
  // An async handler's throw, or a stream's error that nothing handles, is reported a task later.
  // No timer is set: the fake ones of an app's unit test would never fire it.
  await (globalThis as WithScheduler).scheduler?.postTask(() => undefined, { delay: REPORT_MS });
  return !ended.includes(false);
}

function isAmong(issues: readonly Issue[], { path, message }: Issue): boolean {
  return issues.some((each) => each.path === path && each.message === message);
}

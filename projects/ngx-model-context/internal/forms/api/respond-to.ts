import { ToolError } from 'ngx-model-context';
import { type MonoTypeOperatorFunction, tap } from 'rxjs';
import type { AgentSubmitEvent } from './agent-submit-event';

const NO_OUTCOME =
  'The form was submitted, and the page gave no outcome. It may have been saved: check before you submit again.';

/**
 * For a submit handler that subscribes: answers the agent with the stream's first value, or with
 * its error, which counts as a throw in any tool. The stream passes through unchanged.
 *
 * Call it before the handler returns. It does nothing for a submit that no agent has asked for.
 *
 * @param project Makes the answer of the value. Without it the agent gets the whole value.
 */
export function respondTo<TValue>(
  event: Event,
  project: (value: TValue) => unknown = (value) => value,
): MonoTypeOperatorFunction<TValue> {
  const submit = event as AgentSubmitEvent;
  // The `respondWith` that every submit event inherits in Chromium throws for a person's submit.
  const isAskedFor = submit.agentInvoked || Object.hasOwn(submit, 'respondWith');
  if (!isAskedFor || !submit.respondWith) return (source) => source;

  let operator!: MonoTypeOperatorFunction<TValue>;
  const first = new Promise<TValue>((next, error) => {
    const finalize = (): void => error(new ToolError(NO_OUTCOME, { code: 'outcome_unknown' }));
    operator = tap<TValue>({ next, error, finalize });
  });
  // `HttpClient` gives `null` for an empty body, and to a browser `null` means a page load.
  submit.respondWith(first.then((value) => project(value) ?? undefined));
  return operator;
}

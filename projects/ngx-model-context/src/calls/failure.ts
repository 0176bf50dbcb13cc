import type { CallFailure, FailureDetails, Issue } from 'ngx-model-context/internal';
import { isToolError } from 'ngx-model-context/internal/util';
import type { App } from '../app';

export const MAX_ISSUES = 20;
const MAX_ISSUE_LENGTH = 1500;

// Tells our failures from a tool's own result that looks like one.
const failures = new WeakSet<object>();

/** A result that says why a call failed. It may be thrown or returned. */
export function failure(code: string, message: string, details: FailureDetails = {}): CallFailure {
  const told = { ...details, issues: details.issues?.slice(0, MAX_ISSUES).map(shorten) };
  const result: CallFailure = {
    ok: false,
    // Other people's tooling looks for this member. A form that waits for the user has not failed.
    ...(code !== 'awaiting_user' && { isError: true }),
    code,
    message,
    ...Object.fromEntries(Object.entries(told).filter(([, value]) => value !== undefined)),
  };
  failures.add(result);
  return result;
}

/** A path, or a schema library's message, may repeat input of any length. */
function shorten({ path, message }: Issue): Issue {
  const cut = (text: string): string =>
    text.length > MAX_ISSUE_LENGTH ? `${text.slice(0, MAX_ISSUE_LENGTH)}…` : text;
  return { path: cut(path), message: cut(message) };
}

export function isFailure(value: unknown): value is CallFailure {
  return failures.has(value as object);
}

/** What the agent gets for a throw. Only a `ToolError`'s text reaches it: other errors are reported. */
export function toFailure(error: unknown, signal: AbortSignal, app: App): CallFailure {
  if (isFailure(error)) return error;
  if (isToolError(error)) {
    return failure(error.code, error.message, { issues: error.issues });
  }
  const isAbort = error === signal.reason || (error as Error | null)?.name === 'AbortError';
  if (!(signal.aborted && isAbort)) app.report(error);
  return failure('failed', 'The tool failed unexpectedly. It may have done part of its work.');
}

export function invalidInput(issues: readonly Issue[]): CallFailure {
  const message = 'The input does not fit the schema. Correct the issues and call again.';
  return failure('invalid_input', message, { issues });
}

export function toolGone(): CallFailure {
  return failure('cancelled', 'The tool left the page before it ran. List the tools again.');
}

export function targetChanged(): CallFailure {
  const message = 'The page moved on before the tool ran, so nothing was done. Look at it again.';
  return failure('cancelled', message);
}

export function notFetched(): CallFailure {
  const message = 'The page could not download the code for this call, so nothing ran. Call again.';
  return failure('failed', message);
}

import type { CallFailure, FailureDetails, HandlerCall } from 'ngx-model-context/internal';
import type { Failure } from './requests/app-request';

type Caller = Pick<HandlerCall, 'failure'>;

const LOOK_FIRST = 'Some of it may have been saved: look before you try again.';

/** The answer for a write that failed. `isDenied` says that nothing can have been saved. */
export function writeFailure(
  failure: Failure,
  isDenied: boolean,
  call: Caller,
  details: FailureDetails,
): CallFailure {
  const { status, reason } = failure;
  const advice = isDenied ? 'It was not saved.' : LOOK_FIRST;
  const hasMessages = Object(details['page']).messages?.length > 0;
  const why = hasMessages ? ' See "page.messages".' : '';
  const message = reason?.message ?? `The request ${whatHappened(failure)}. ${advice}${why}`;
  return call.failure('request_failed', message, { status, issues: reason?.issues, ...details });
}

/** The answer for a list whose rows did not come. Without a `cause`, that only seems so. */
export function readFailure(
  failure: Failure | { readonly status: number },
  call: Caller,
  page: object | undefined,
): CallFailure {
  const { status } = failure;
  if (!('cause' in failure)) {
    const message =
      'The server seems to have refused the request for those rows, so the page may still show the old ones. Tell the user.';
    return call.failure('outcome_unknown', message, { status, page });
  }
  const { reason } = failure;
  const message =
    reason?.message ??
    `The request for those rows ${whatHappened(failure)}. Try again, or tell the user.`;
  return call.failure('request_failed', message, { status, issues: reason?.issues, page });
}

function whatHappened({ status, cause }: Failure): string {
  if (cause === 'graphql') return 'was answered with errors';
  if (cause === 'unreadable')
    return 'got an answer that the page could not read, such as a sign-in page';
  return status ? `failed with status ${status}` : 'did not get an answer';
}

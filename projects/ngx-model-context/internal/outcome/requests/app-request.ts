import type { Issue } from 'ngx-model-context/internal';

/** What the app sent. */
export interface Sent {
  /** In upper case. */
  readonly method: string;
  readonly url: URL;
  readonly body: unknown;
  /** `HttpClient` sent it, or a `resource`'s loader did. */
  readonly isInTask: boolean;
  readonly isSameOrigin: boolean;
}

/** Why a request failed. */
export interface Failure {
  /** 0 if no answer came. */
  readonly status: number;
  readonly cause: 'status' | 'graphql' | 'unreadable' | 'reader';
  /** Whether the server is known to have done nothing. */
  readonly isRefusal: boolean;
  /** What the app's `RequestReader` said. */
  readonly reason?: { readonly message: string; readonly issues?: readonly Issue[] };
}

export type Ending =
  | { readonly type: 'accepted'; readonly result?: unknown; readonly holdsList?: boolean }
  | ({ readonly type: 'failed' } & Failure)
  /** Its body looks like a refusal, or like a sign-in page. */
  | { readonly type: 'suspect'; readonly status: number }
  /** `unknown` is for a message on a socket, or an answer that tells nothing. */
  | { readonly type: 'cancelled' | 'unknown' | 'ignored' };

/** One of the requests that a call caused. */
export interface AppRequest {
  readonly sent: Sent;
  /** A plain POST is taken for a write, though it may be a query. */
  kind: 'read' | 'post' | 'write';
  /** Where it went: its URL less the query, and its GraphQL operation. */
  endpoint: string;
  /** Two requests whose parts are the same are one, sent again. */
  parts: readonly unknown[];
  isPicture: boolean;
  /** These two count the record's events, not seconds. */
  readonly sentAt: number;
  endedAt?: number;
  ending?: Ending;
}

/** What became of some writes, taken together. */
export type Writes =
  | { readonly type: 'none' | 'open' }
  | { readonly type: 'suspect'; readonly status: number }
  | {
      readonly type: 'failed';
      readonly failure: Failure;
      /** Nothing was written that may have been stored. */
      readonly isAllRefused: boolean;
      /** A message went out on a socket, and may have been the save. */
      readonly hasUnknown: boolean;
    }
  | {
      readonly type: 'accepted';
      /** One of them cannot have been a query. */
      readonly isSurelyWrite: boolean;
      /** Each is a plain POST that got a list back, as a query does. */
      readonly looksLikeQueries?: boolean;
      /** A write to another origin failed beside them. */
      readonly hasForeignFailure: boolean;
      readonly result?: unknown;
    }
  | { readonly type: 'unknown' };

const UNANSWERED: Failure = { status: 0, cause: 'status', isRefusal: false };

export function sumUpWrites(requests: readonly AppRequest[]): Writes {
  const writes = standing(requests).filter(({ kind }) => kind !== 'read');
  if (!writes.length) return { type: 'none' };
  const ofType = (type: Ending['type']): AppRequest[] =>
    writes.filter(({ ending }) => ending?.type === type);
  const accepted = ofType('accepted');
  const bad = writes.filter(({ ending }) => isBad(ending));
  const own = bad.filter((each) => !accepted.some((other) => outranks(other, each)));

  const failures = own.flatMap(({ ending }) => failureOf(ending) ?? []);
  if (failures.length) {
    return {
      type: 'failed',
      failure: failures.findLast(({ reason }) => reason) ?? failures.at(-1)!,
      // A try that was cancelled, or whose answer was lost, may have been stored before its retry.
      isAllRefused: requests.every(
        ({ kind, ending }) =>
          kind === 'read' || ending?.type === 'ignored' || failureOf(ending)?.isRefusal,
      ),
      hasUnknown: ofType('unknown').length > 0,
    };
  }
  if (own[0]?.ending?.type === 'suspect') return own[0].ending;
  if (writes.some(({ ending }) => !ending)) return { type: 'open' };
  // What follows an accepted write on a socket only passes the news on.
  const isNews = ({ sentAt }: AppRequest): boolean =>
    accepted.some(({ endedAt }) => endedAt! < sentAt);
  if (!ofType('unknown').every(isNews)) return { type: 'unknown' };
  const results = accepted.map(({ ending }) => (ending as { result?: unknown }).result);
  return {
    type: 'accepted',
    isSurelyWrite: accepted.some(({ kind }) => kind === 'write'),
    looksLikeQueries: accepted.every(
      ({ kind, ending }) => kind === 'post' && ending?.type === 'accepted' && ending.holdsList,
    ),
    hasForeignFailure: bad.length > 0,
    result: results.findLast((result) => result !== undefined),
  };
}

/**
 * The read that kept a list's or a page's data from coming, if any. Where new rows did come, what
 * failed after the first good read, or was not found, belongs to a row, as its picture does.
 */
export function failedRead(
  requests: readonly AppRequest[],
  { hasNewRows = false } = {},
): Failure | (Ending & { type: 'suspect' }) | undefined {
  const reads = standing(requests).filter(({ kind, isPicture }) => kind === 'read' && !isPicture);
  const good = reads.filter(({ ending }) => ending?.type === 'accepted');
  const failures = reads.flatMap(({ ending, sentAt }) => {
    const failure = failureOf(ending);
    if (!hasNewRows) return failure ?? (ending?.type === 'suspect' ? ending : []);
    const isRows = failure?.status !== 404 && !good.some(({ endedAt }) => endedAt! < sentAt);
    return failure && isRows && ending?.type !== 'cancelled' ? failure : [];
  });
  return failures.find((each) => 'cause' in each) ?? failures[0];
}

/** Those that are evidence: not ignored, and neither retried nor replaced. */
export function standing(requests: readonly AppRequest[]): AppRequest[] {
  return requests.filter(
    (request) =>
      request.ending?.type !== 'ignored' && !requests.some((later) => supersedes(later, request)),
  );
}

export function isBad(ending: Ending | undefined): boolean {
  return ending?.type === 'suspect' || failureOf(ending) !== undefined;
}

function failureOf(ending: Ending | undefined): Failure | undefined {
  if (ending?.type === 'cancelled') return UNANSWERED;
  return ending?.type === 'failed' ? ending : undefined;
}

function supersedes(later: AppRequest, request: AppRequest): boolean {
  const { ending, endedAt, sentAt, endpoint, kind, parts } = request;
  if (later.sentAt <= sentAt || !isBad(ending)) return false;
  if (ending!.type === 'cancelled') {
    const isSameWrite = later.endpoint === endpoint && later.sent.method === request.sent.method;
    return kind === 'read' ? later.kind === 'read' : isSameWrite;
  }
  const isSame =
    later.parts.length === parts.length && parts.every((part, i) => part === later.parts[i]);
  return isSame && later.sentAt > endedAt!;
}

/** Whether an accepted write is the app's own, and one that failed went to a third party. */
function outranks({ sent: good }: AppRequest, { sent: bad, ending }: AppRequest): boolean {
  if (bad.isSameOrigin || bad.url.origin === good.url.origin || failureOf(ending)?.reason)
    return false;
  return bad.isInTask ? good.isInTask && good.isSameOrigin : good.isInTask || good.isSameOrigin;
}

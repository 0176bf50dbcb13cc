import { CallRecord } from 'ngx-model-context/internal/outcome';
import type { OpenList } from '../calls/open-list';
import type { Window } from '../extent/window';

/** How a change knows its rows. */
export interface Arrival {
  isThere(window: Window): boolean;
  /** How long they may take where no request was seen, as over a socket. */
  readonly ms: number;
}

export interface Changed {
  /** A request, a task or a navigation was seen. */
  readonly hasBegun: boolean;
  readonly hasRequests: boolean;
  readonly hasArrived: boolean;
}

/** Runs work that may load rows, and waits for them. It throws if they failed, or are still loading. */
export async function change(
  list: OpenList,
  work: (record: CallRecord) => unknown,
  arrival?: Arrival,
): Promise<Changed> {
  const before = list.window().mark;
  const first = await recorded(list, before, work);
  if (!arrival || (await list.until(arrival.isThere, 0))) return { ...first, hasArrived: true };

  // The rows may come by other ways, or their request may leave late.
  const { announcement } = list.clock.deadlines;
  const ms = first.hasRequests ? Math.min(arrival.ms, announcement) : arrival.ms;
  const later = await recorded(list, before, (record) =>
    list.until((window) => arrival.isThere(window) || record.hasRequests, ms),
  );
  return {
    hasBegun: first.hasBegun || later.hasBegun,
    hasRequests: first.hasRequests || later.hasRequests,
    hasArrived: await list.until(arrival.isThere, later.hasRequests ? announcement : 0),
  };
}

/** The same for rows that would stand beside those on the page, which stay true if it fails. */
export async function changeBeside(...how: Parameters<typeof change>): Promise<Changed> {
  const [{ memory }] = how;
  const { failed } = memory;
  try {
    return await change(...how);
  } catch (failure) {
    memory.failedAtEnd = true;
    throw failure;
  } finally {
    memory.failed = failed;
  }
}

async function recorded(
  list: OpenList,
  before: string,
  work: (record: CallRecord) => unknown,
): Promise<Omit<Changed, 'hasArrived'>> {
  const { call, clock, memory, setting } = list;
  const record = new CallRecord(call, {
    element: setting.element,
    onlyReads: true,
    debounces: true,
  });
  try {
    await work(record);
    const hasEnded = await record.rest();
    call.signal.throwIfAborted();
    list.noteSecrets();
    if (list.isGone) await list.until(() => true, clock.deadlines.reveal);
    const { mark, counted } = list.window();
    const failure = record.readFailure({ hasNewRows: counted.length > 0 && mark !== before });
    if (failure || record.hasRequests || mark !== before)
      memory.failed = failure && { mark, failure };
    if (failure) throw failure;
    if (!hasEnded)
      throw call.failure('busy', 'The rows are still loading. Call again in a moment.');
    return { hasBegun: record.hasBegun, hasRequests: record.hasRequests };
  } finally {
    record.stop();
  }
}

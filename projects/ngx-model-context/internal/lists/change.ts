import { CallRecord } from 'ngx-model-context/internal/outcome';
import type { OpenList } from './calls/open-list';
import type { Window } from './extent/window';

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
  const { call, clock, memory } = list;
  const before = list.window().mark;
  const record = new CallRecord(call, {
    element: list.setting.element,
    onlyReads: true,
    debounces: true,
  });
  const rest = async (): Promise<boolean> => {
    const isLoading = !(await record.rest());
    if (list.isGone) await list.until(() => true, clock.deadlines.reveal);
    const { mark, counted } = list.window();
    const failure = record.readFailure({ hasNewRows: counted.length > 0 && mark !== before });
    if (failure) {
      memory.failed = { mark, failure };
      throw failure;
    }
    if (isLoading)
      throw call.failure('busy', 'The rows are still loading. Call again in a moment.');
    return record.hasRequests;
  };
  try {
    await work(record);
    let hasRequests = await rest();
    let hasArrived = !arrival || (await list.until(arrival.isThere, 0));
    if (!hasArrived) {
      const ms = hasRequests ? Math.min(arrival!.ms, clock.deadlines.announcement) : arrival!.ms;
      const hadBegun = record.hasBegun;
      await list.until((window) => arrival!.isThere(window) || record.hasBegun !== hadBegun, ms);
      hasRequests = await rest();
      hasArrived = await list.until(arrival!.isThere, 0);
    }
    call.signal.throwIfAborted();
    if (hasRequests || list.window().mark !== before) memory.failed = undefined;
    return { hasBegun: record.hasBegun, hasRequests, hasArrived };
  } finally {
    record.stop();
  }
}

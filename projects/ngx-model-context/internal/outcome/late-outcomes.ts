import { DestroyRef, type Injector } from '@angular/core';
import { ɵregisterTool } from 'ngx-model-context';
import { HOST_FINDER, type HandlerCall } from 'ngx-model-context/internal';
import { Clock, sendCallNews, withHandler } from 'ngx-model-context/internal/util';
import { askLater } from './answer';

const KEPT = 20;

/** A call that was answered before its outcome was known. */
export interface LateCall {
  readonly id: string;
  readonly waitMs: number;
  /** How many calls of `get_outcome` are waiting for it. */
  waiters: number;
  /** Set while a call with the same input would do a second time what the agent has not heard of. */
  fingerprint?: string;
  outcome?: { readonly result: unknown; readonly at: number };
  /** How many more dialogs the app has put to the user. */
  questions: number;
  readonly clock: Clock;
  askedAgain(): void;
  meanwhile(): unknown;
  end(result: unknown): void;
}

/** The page has one `get_outcome`, which the first living app that has a late call offers. */
interface PageCalls {
  readonly calls: LateCall[];
  readonly offers: Map<Injector, () => void>;
}

// Two apps on a page may each have their own copy of the library.
const SHARED = Symbol.for('ngx-model-context late calls');

/** `randomUUID` would be long for a model to copy, and jsdom lacks it. */
export function newCallId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Keeps a call for `get_outcome`, which is listed from the page's first such call on. */
export function keepOutcome(
  call: Pick<LateCall, 'id' | 'waitMs' | 'meanwhile' | 'fingerprint'>,
  injector: Injector,
): LateCall {
  const clock = injector.get(Clock);
  const late: LateCall = {
    ...call,
    waiters: 0,
    questions: 0,
    clock,
    askedAgain() {
      late.questions++;
      clock.wake();
    },
    end(result) {
      late.outcome = { result, at: clock.now() };
      clock.wake();
      sendCallNews({ type: 'outcome', id: call.id, result });
    },
  };

  const { calls, offers } = callsOfPage(injector);
  if (calls.push(late) > KEPT) calls.shift();
  if (offers.has(injector)) return late;
  offers.set(injector, () => offerTool(calls, injector));
  if (offers.size === 1) offerTool(calls, injector);
  injector.get(DestroyRef).onDestroy(() => {
    const [offering] = offers.keys();
    offers.delete(injector);
    // This app's tool leaves the list once all its hooks have run.
    if (offering === injector) queueMicrotask(() => [...offers.values()][0]?.());
  });
  return late;
}

/**
 * Throws if a call with the same input has acted, and its outcome is unheard. A client that ends
 * calls after a few seconds would otherwise save twice.
 */
export function refuseRepeat(call: HandlerCall): void {
  const earlier = callsOfPage(call.injector).calls.findLast(({ fingerprint, outcome, clock }) => {
    const isRecent = !outcome || clock.now() - outcome.at < clock.deadlines.stream;
    return fingerprint && isRecent && fingerprint === call.fingerprint();
  });
  if (!earlier) return;
  const message = `An earlier call with this input has acted already, so nothing was done now. ${askLater(call)}`;
  throw call.failure('busy', message, { id: earlier.id });
}

function callsOfPage(injector: Injector): PageCalls {
  const shared = globalThis as { [SHARED]?: WeakMap<object, PageCalls> };
  const byHost = (shared[SHARED] ??= new WeakMap());
  const host = injector.get(HOST_FINDER)()!;
  if (!byHost.has(host)) byHost.set(host, { calls: [], offers: new Map() });
  return byHost.get(host)!;
}

function offerTool(calls: readonly LateCall[], injector: Injector): void {
  const id = { type: 'string', description: 'Leave it out for the latest call.' };
  ɵregisterTool(
    {
      name: 'get_outcome',
      description: 'Waits for what came of a call that answered with an id, or was cut off.',
      inputSchema: { type: 'object', properties: { id } },
      annotations: { readOnlyHint: true, untrustedContentHint: true },
      ...withHandler({
        prepare: async (sent, call) => ({
          input: await call.check(sent),
          run: (input, call) => awaitOutcome(calls, input as { id?: string }, call),
        }),
      }),
    },
    injector,
  );
}

async function awaitOutcome(
  calls: readonly LateCall[],
  { id }: { id?: string },
  call: HandlerCall,
): Promise<unknown> {
  const late = id ? calls.find((each) => each.id === id) : calls.at(-1);
  if (!late) {
    const message = `is not among the last ${KEPT} calls of this page load`;
    throw call.failure('invalid_input', 'No outcome is known for this id.', {
      issues: [{ path: 'id', message }],
    });
  }
  call.emit('toolactivated');
  const { questions } = late;
  const hasNews = (): boolean => Boolean(late.outcome) || late.questions > questions;
  late.waiters++;
  await late.clock.until(hasNews, late.waitMs, call.signal);
  late.waiters--;
  if (!late.outcome) return late.meanwhile();
  if (!call.signal.aborted) late.fingerprint = undefined;
  return late.outcome.result;
}

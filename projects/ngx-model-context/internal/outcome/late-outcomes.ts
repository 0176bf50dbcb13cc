import { DestroyRef, type Injector } from '@angular/core';
import { ɵregisterTool } from 'ngx-model-context';
import { HOST_FINDER, type HandlerCall } from 'ngx-model-context/internal';
import { Clock, sendCallNews, withHandler } from 'ngx-model-context/internal/util';

const KEPT = 20;

/** A call that was answered before its outcome was known. */
export interface LateCall {
  readonly id: string;
  readonly waitMs: number;
  /** How many calls of `get_outcome` are waiting for it. */
  waiters: number;
  outcome?: { readonly result: unknown };
  readonly ended: Promise<void>;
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
  call: Pick<LateCall, 'id' | 'waitMs' | 'meanwhile'>,
  injector: Injector,
): LateCall {
  let end!: () => void;
  const late: LateCall = {
    ...call,
    waiters: 0,
    ended: new Promise((resolve) => (end = resolve)),
    end(result) {
      late.outcome = { result };
      end();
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

function callsOfPage(injector: Injector): PageCalls {
  const shared = globalThis as { [SHARED]?: WeakMap<object, PageCalls> };
  const byHost = (shared[SHARED] ??= new WeakMap());
  const host = injector.get(HOST_FINDER)()!;
  if (!byHost.has(host)) byHost.set(host, { calls: [], offers: new Map() });
  return byHost.get(host)!;
}

function offerTool(calls: readonly LateCall[], injector: Injector): void {
  const id = { type: 'string', description: "That answer's id. Leave it out for the latest call." };
  ɵregisterTool(
    {
      name: 'get_outcome',
      description:
        'Tells what came of a call that answered awaiting_user, or that you cancelled after its submit. It waits a while for the user.',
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
  const clock = call.injector.get(Clock);
  void late.ended.then(() => clock.wake());
  late.waiters++;
  await clock.until(() => Boolean(late.outcome), late.waitMs, call.signal);
  late.waiters--;
  return late.outcome ? late.outcome.result : late.meanwhile();
}

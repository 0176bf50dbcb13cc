import { ApplicationRef, type Injector } from '@angular/core';
import { ModelContextService } from 'ngx-model-context';
import type { HandlerCall, ToolHandler } from 'ngx-model-context/internal';
import { sendCallNews, withHandler } from 'ngx-model-context/internal/page';

const KEPT = 20;
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** A call that was answered before its outcome was known. */
export interface LateCall {
  readonly id: string;
  /** It never rejects. */
  readonly outcome: Promise<unknown>;
  readonly waitMs: number;
  /** How many calls of `get_outcome` are waiting for it. */
  waiters: number;
  meanwhile(): unknown;
}

const byApp = new WeakMap<ApplicationRef, LateCall[]>();

/** `randomUUID` would be long for a model to copy, and jsdom lacks it. */
export function newCallId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Keeps a call's outcome for `get_outcome`, which is listed from an app's first such call on. */
export function keepOutcome(late: LateCall, injector: Injector): void {
  const app = injector.get(ApplicationRef);
  const calls = byApp.get(app) ?? offerTool(app);
  if (calls.push(late) > KEPT) calls.shift();
  void late.outcome.then((result) => sendCallNews({ type: 'outcome', id: late.id, result }));
}

function offerTool(app: ApplicationRef): LateCall[] {
  const calls: LateCall[] = [];
  byApp.set(app, calls);
  const { injector } = app;
  injector.get(ModelContextService).registerTool(
    {
      name: 'get_outcome',
      description:
        'Tells what came of a form call that answered awaiting_user, or that you cancelled after its submit. It waits a while for the user.',
      inputSchema: {
        type: 'object',
        properties: {
          id: {
            type: 'string',
            description: "That answer's id. Leave it out for the latest call.",
          },
        },
      },
      annotations: { readOnlyHint: true, untrustedContentHint: true },
      ...withHandler<ToolHandler>({
        prepare: (sent, call) => ({
          input: call.check(sent),
          run: (input, call) => awaitOutcome(calls, input as { id?: string }, call),
        }),
      }),
    },
    { injector },
  );
  return calls;
}

async function awaitOutcome(
  calls: readonly LateCall[],
  { id }: { id?: string },
  call: HandlerCall,
): Promise<unknown> {
  const late = id ? calls.find((each) => each.id === id) : calls.at(-1);
  if (!late) {
    const issues = [
      { path: 'id', message: `is not among the last ${KEPT} calls of this page load` },
    ];
    throw call.failure('invalid_input', 'No outcome is known for this id.', { issues });
  }
  call.emit('toolactivated');
  let timer: ReturnType<typeof setTimeout> | undefined;
  const givenUp = new Promise((resolve) => {
    call.signal.addEventListener('abort', resolve);
    if (late.waitMs <= MAX_TIMEOUT_MS) timer = setTimeout(resolve, late.waitMs);
  });
  late.waiters++;
  const known = await Promise.race([
    late.outcome.then((result) => ({ result })),
    givenUp.then(() => undefined),
  ]);
  late.waiters--;
  clearTimeout(timer);
  return known ? known.result : late.meanwhile();
}

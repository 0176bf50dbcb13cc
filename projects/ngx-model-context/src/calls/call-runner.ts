import { CallCode } from 'ngx-model-context/internal/util';
import type { ToolCallEvent } from '../types/events';
import type { Call } from './call';
import { failure, isFailure, notFetched } from './failure';
import type { CallDeps, ServedTool, ToolOwner } from './served-tool';
import { VALIDATOR } from './validator';

const MAX_RUNNING_CALLS = 64;

const code = new CallCode(() => import('./call'));

/** Starts calls, counts the running ones, and sees that each ends exactly once. */
export class CallRunner {
  private lastId = 0;

  constructor(
    private readonly deps: CallDeps,
    private readonly log: (event: ToolCallEvent) => void,
  ) {}

  /** Resolves to the result, also for a failure, since browsers drop the text of a rejection. */
  async run(
    tool: ServedTool,
    owner: ToolOwner,
    input: unknown,
    signal: AbortSignal,
  ): Promise<unknown> {
    const id = ++this.lastId;
    const toolName = tool.definition.name;
    const start = performance.now();
    this.log({ type: 'start', id, toolName, input });

    let result: unknown;
    if (owner.runningCalls >= MAX_RUNNING_CALLS) {
      const message = `${MAX_RUNNING_CALLS} calls of this tool are running. Wait for one to end.`;
      result = failure('busy', message);
    } else {
      owner.runningCalls++;
      owner.running.set(true);
      result = await this.answerOrAbort(tool, owner, input, signal);
      owner.running.set(--owner.runningCalls > 0);
    }

    const outcome = !isFailure(result)
      ? 'ok'
      : result.code === 'cancelled'
        ? 'cancelled'
        : 'failed';
    this.log({ type: 'end', id, toolName, outcome, result, durationMs: performance.now() - start });
    return result;
  }

  /** An abort ends the call at once, whether or not the tool heeds its signal. */
  private answerOrAbort(
    tool: ServedTool,
    owner: ToolOwner,
    input: unknown,
    signal: AbortSignal,
  ): Promise<unknown> {
    const { deps } = this;
    const { handler } = tool;
    const navigations = deps.page.navigations.count;
    let call: Call | undefined;
    const answer = (): Promise<unknown> =>
      (call = new code.module.Call(deps, tool, owner, signal, navigations)).answer(input);
    const unloaded = (error: unknown): unknown => (deps.app.report(error), notFetched());

    return new Promise((resolve, reject) => {
      const abort = (): void =>
        resolve(call?.aborted() ?? failure('cancelled', 'The agent cancelled the call.'));
      if (signal.aborted) return abort();
      signal.addEventListener('abort', abort);
      const loads = [
        code.load(),
        handler.load?.(),
        handler.fitsByItself ? undefined : VALIDATOR.load(),
      ];
      (loads.some(Boolean) ? Promise.all(loads).then(answer, unloaded) : answer())
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abort));
    });
  }
}

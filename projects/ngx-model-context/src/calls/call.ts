import { runInInjectionContext } from '@angular/core';
import type { CallFailure, HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import type { ModelContextEvent } from '../types/events';
import type { ToolCall, ToolInterceptor } from '../types/interceptor';
import type { App } from './app';
import { checkInput, fitValue } from './check-input';
import type { Confirmations } from './confirm/confirmations';
import { failure, isFailure, targetChanged, toFailure, toolGone } from './failure';
import { enforceLimits } from './limits';
import { CallWork } from './loading/call-work';
import type { Loading } from './loading/loading';
import { toJsonResult, withLoading } from './results';
import type { ServedTool, ToolOwner } from './served-tool';

export interface CallDeps {
  readonly app: App;
  readonly loading: Loading;
  readonly confirmations: Confirmations;
  readonly interceptors: readonly ToolInterceptor[];
  emit(event: ModelContextEvent): void;
}

/** The one way through: limits, loading, the handler's check, interceptors, the user's yes, the run. */
export class Call {
  private readonly name: string;
  private readonly work: CallWork;
  private readonly navigationsAtStart: number;
  private readonly lent: HandlerCall;
  private prepared: PreparedCall | undefined;
  private hasRun = false;

  constructor(
    private readonly deps: CallDeps,
    private readonly tool: ServedTool,
    private readonly owner: ToolOwner,
    private readonly signal: AbortSignal,
  ) {
    this.name = tool.definition.name;
    this.work = new CallWork(deps.loading);
    this.navigationsAtStart = deps.loading.navigations.count;
    this.lent = this.lend(signal);
  }

  /** Resolves to what the agent gets. It never rejects. */
  async answer(sent: unknown): Promise<unknown> {
    const { name: toolName, signal, work } = this;
    const { definition, handler } = this.tool;
    const { loading } = this.deps;
    let result: unknown;
    try {
      enforceLimits(sent);
      if (loading.isLoading) await work.awaitEarlierWork();
      const { input } = (this.prepared = await handler.prepare(sent, this.lent));
      const annotations = definition.annotations ?? {};
      result = await this.intercept(0, { toolName, input, annotations, signal });
      if (!isFailure(result)) result = toJsonResult(toolName, result);
    } catch (error) {
      result = this.toFailure(error);
    }

    const hasFailed = isFailure(result);
    let isLoading = loading.isLoading;
    if (work.hasStarted) {
      this.owner.markForCheck();
      isLoading = (await work.settle({ hasFailed })).loading;
    }
    return isLoading && !hasFailed && !definition.outputSchema ? withLoading(result) : result;
  }

  /** Tells the handler of the agent's abort, and gives the result to put on record. */
  aborted(): unknown {
    return this.prepared?.aborted?.() ?? failure('cancelled', 'The agent cancelled the call.');
  }

  private intercept(index: number, call: ToolCall): Promise<unknown> {
    const { app, interceptors } = this.deps;
    this.signal.throwIfAborted();
    if (index === interceptors.length) return this.run(call);
    const next = (changed: ToolCall): Promise<unknown> =>
      app.zone.runOutsideAngular(async () => this.intercept(index + 1, changed));
    return app.enter(app.injector, () => interceptors[index](call, next), call.signal);
  }

  private async run({ input, signal }: ToolCall): Promise<unknown> {
    const prepared = this.prepared!;
    // An interceptor may call `next` from within a render.
    if (this.deps.interceptors.length) await undefined;
    try {
      if (prepared.question) await this.confirm(() => prepared.question!(input));
      if (!this.tool.definition.annotations?.readOnlyHint) await this.work.begin();
      this.requireSameTarget();
    } catch (error) {
      // Interceptors get these as results, as they get a form's failures.
      if (isFailure(error)) return error;
      throw error;
    }
    this.hasRun = true;
    return prepared.run(input, signal === this.signal ? this.lent : this.lend(signal));
  }

  private async confirm(question: () => string | undefined): Promise<void> {
    const { app, confirmations } = this.deps;
    const read = (): string | undefined => {
      this.requireSameTarget();
      return app.run(() => runInInjectionContext(this.owner.injector, question));
    };
    const asked = read();
    if (!asked) return;
    await confirmations.require(asked, this.name, this.signal);
    // The user agreed to "Delete A?", and by now the tool may mean B.
    if ((read() ?? asked) !== asked) throw targetChanged();
  }

  private requireSameTarget(): void {
    const { owner, deps } = this;
    this.signal.throwIfAborted();
    if (!owner.offers(this.name)) throw toolGone();
    const hasNavigated = deps.loading.navigations.count > this.navigationsAtStart;
    const hasLeftPage = hasNavigated && !this.hasRun && !owner.isRoot;
    if (hasLeftPage || this.prepared!.isSameTarget?.() === false) throw targetChanged();
  }

  private lend(signal: AbortSignal): HandlerCall {
    const { app, loading, emit } = this.deps;
    const { owner, tool, work, name: toolName } = this;
    return {
      signal,
      isExposed: tool.exposedTo.length > 0,
      check: (sent) => checkInput(tool.schema, sent),
      fit: fitValue,
      failure,
      toFailure: (error) => this.toFailure(error),
      enter: (code) => {
        // A listener of `toolactivated` may have removed the owner.
        if (!owner.offers(toolName)) throw toolGone();
        const result = app.enter(owner.injector, code, signal);
        if (work.hasStarted) owner.markForCheck();
        return result;
      },
      render: () => app.render(),
      emit: (type) => emit({ type, toolName }),
      maxWaitMs: work.maxWaitMs,
      trackWork: () => work.track(),
      settle: () => work.settle(),
      isPageLoading: () => loading.isPageLoading,
      onNavigation: (listener) => loading.navigations.listen(listener),
    };
  }

  private toFailure(error: unknown): CallFailure {
    return toFailure(error, this.signal, this.deps.app);
  }
}

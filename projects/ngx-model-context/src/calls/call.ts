import { runInInjectionContext } from '@angular/core';
import type { CallFailure, HandlerCall, PreparedCall, Reader } from 'ngx-model-context/internal';
import type { ToolCall } from '../types/interceptor';
import { CallWaits } from './call-waits';
import { failure, isFailure, notFetched, targetChanged, toFailure, toolGone } from './failure';
import { enforceLimits } from './limits';
import { enter, limitFailure, toJsonResult, withLoading } from './results';
import type { CallDeps, ServedTool, ToolOwner } from './served-tool';
import { checkInput, fitting } from './validator';

/** By the input of a call that another has made. */
const rooms = new WeakMap<object, number | undefined>();

/** The one way through: limits, loading, the handler's check, interceptors, the user's yes, the run. */
export class Call {
  private readonly name: string;
  private readonly waits: CallWaits;
  private handlerCall!: HandlerCall;
  private prepared: PreparedCall | undefined;
  private sent: unknown;
  private answerAbort: (() => unknown) | undefined;
  private hasRun = false;

  constructor(
    private readonly deps: CallDeps,
    private readonly tool: ServedTool,
    private readonly owner: ToolOwner,
    private readonly signal: AbortSignal,
    private readonly navigationsAtStart: number,
  ) {
    this.name = tool.definition.name;
    this.waits = new CallWaits(deps.page);
  }

  /** Resolves to what the agent gets. It never rejects. */
  async answer(sent: unknown): Promise<unknown> {
    const { name: toolName, signal, waits } = this;
    const { definition, handler } = this.tool;
    const { page } = this.deps;
    this.sent = sent;
    this.handlerCall = this.handlerCallWith(signal);
    let result: unknown;
    try {
      enforceLimits(sent);
      if (page.isLoading) await waits.awaitEarlierWork();
      const { input } = (this.prepared = await handler.prepare(sent, this.handlerCall));
      const annotations = definition.annotations ?? {};
      result = await this.intercept(0, { toolName, input, annotations, signal });
      if (!isFailure(result)) result = toJsonResult(toolName, result, this.hasRun);
    } catch (error) {
      result = this.toFailure(error);
    }

    const hasFailed = isFailure(result);
    let hasEnded = true;
    if (waits.hasStarted) {
      this.owner.markForCheck();
      hasEnded = await waits.settle(hasFailed);
    }
    waits.close();
    if (hasFailed) return limitFailure(result as object, this.hasRun);
    const isLoading = !hasEnded || page.isLoading;
    return isLoading && !definition.outputSchema ? withLoading(result) : result;
  }

  /** Tells the handler of the agent's abort, and gives what it wants on record, if anything. */
  aborted(): unknown {
    this.waits.close();
    return this.prepared?.aborted?.() ?? this.answerAbort?.();
  }

  private intercept(index: number, call: ToolCall): Promise<unknown> {
    const { app, interceptors } = this.deps;
    this.signal.throwIfAborted();
    if (index === interceptors.length) return this.run(call);
    const next = (changed: ToolCall): Promise<unknown> =>
      app.zone.runOutsideAngular(async () => this.intercept(index + 1, changed));
    return enter(app, app.injector, () => interceptors[index](call, next), call.signal);
  }

  private async run({ input, signal }: ToolCall): Promise<unknown> {
    const prepared = this.prepared!;
    // An interceptor may call `next` from within a render.
    if (this.deps.interceptors.length) await undefined;
    try {
      if (prepared.question) await this.confirm(() => prepared.question!(input));
      if (!this.tool.definition.annotations?.readOnlyHint) await this.waits.begin();
      this.requireSameTarget();
    } catch (error) {
      // Interceptors get these as results, as they get a form's failures.
      if (isFailure(error)) return error;
      throw error;
    }
    this.hasRun = true;
    return prepared.run(
      input,
      signal === this.signal ? this.handlerCall : this.handlerCallWith(signal),
    );
  }

  private async confirm(question: () => string | undefined): Promise<void> {
    const { deps } = this;
    const { app } = deps;
    const read = (): string | undefined => {
      this.requireSameTarget();
      return app.run(() => runInInjectionContext(this.owner.injector, question));
    };
    const asked = read();
    if (!asked) return;
    const { confirmationsOf } = await import('./confirm/confirmations').catch(() =>
      Promise.reject(notFetched()),
    );
    // The page may have moved on while that loaded.
    if (read() !== asked) throw targetChanged();
    await confirmationsOf(deps).require(asked, this.name, this.signal);
    // The user agreed to "Delete A?", and by now the tool may mean B.
    if ((read() ?? asked) !== asked) throw targetChanged();
  }

  private requireSameTarget(): void {
    const { owner, deps } = this;
    this.signal.throwIfAborted();
    if (!owner.offers(this.name)) throw toolGone();
    const hasNavigated = deps.page.navigations.count > this.navigationsAtStart;
    const hasLeftPage = hasNavigated && !this.hasRun && !owner.isRoot;
    if (hasLeftPage || this.prepared!.isSameTarget?.() === false) throw targetChanged();
  }

  private handlerCallWith(signal: AbortSignal): HandlerCall {
    const { app, page, emit } = this.deps;
    const { owner, tool, waits, name: toolName } = this;
    return {
      signal,
      isExposed: tool.exposedTo.length > 0,
      room: rooms.get(this.sent as object),
      toolNames: () =>
        this.deps
          .serving()
          .flatMap(({ tool }) => tool?.definition.name ?? [])
          .sort(),
      readers: () => this.readers(),
      check: (sent) => checkInput(tool.schema, sent),
      fitting,
      failure,
      toFailure: (error) => this.toFailure(error),
      enter: (code) => {
        // A listener of `toolactivated` may have removed the owner.
        if (!owner.offers(toolName)) throw toolGone();
        const result = enter(app, owner.injector, code, signal);
        if (waits.hasStarted) owner.markForCheck();
        return result;
      },
      confirm: (question) => this.confirm(() => question),
      render: () => app.render(),
      emit: (type) => emit({ type, toolName }),
      injector: app.injector,
      trackWork: () => waits.track(),
      pageLoad: () => ({
        state: page.isOpening ? 'loading' : page.work.isPending ? 'overdue' : 'loaded',
        hasData: page.hasData,
        failedStatus: page.failedStatus,
      }),
      onNavigation: (listener) => page.navigations.listen(listener),
      onAbort: (answer) => (this.answerAbort = answer),
      fingerprint: () => JSON.stringify([toolName, this.sent]),
    };
  }

  private readers(): Reader[] {
    const { deps, signal } = this;
    return deps.serving().flatMap((owner) => {
      const { tool } = owner;
      if (!tool?.handler.reads || tool.handler.isInReach?.() === false) return [];
      const read = (input: object, room?: number): Promise<unknown> => {
        rooms.set(input, room);
        return deps.run(tool, owner, input, signal);
      };
      return { name: tool.definition.name, kind: tool.handler.reads, read };
    });
  }

  private toFailure(error: unknown): CallFailure {
    return toFailure(error, this.signal, this.deps.app);
  }
}

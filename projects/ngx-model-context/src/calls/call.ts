import type { CallFailure, HandlerCall, PreparedCall } from 'ngx-model-context/internal';
import type { ModelContextEvent } from '../types/events';
import type { ToolCall, ToolInterceptor } from '../types/interceptor';
import type { App } from './app';
import { checkInput, fitValue } from './check-input';
import { failure, isFailure, targetChanged, toolGone } from './failure';
import { enforceLimits } from './limits';
import { awaitResult, toJsonResult } from './results';
import type { ServedTool, ToolOwner } from './served-tool';

export interface CallSetting {
  readonly app: App;
  readonly interceptors: readonly ToolInterceptor[];
  emit(event: ModelContextEvent): void;
}

/** The one way through: limits, tidying, validation, interceptors, `execute`, result. */
export class Call {
  private readonly name: string;
  private prepared!: PreparedCall;
  /** Set once the tool may have changed the page. */
  private changes: { appWasQuiet: boolean } | undefined;

  constructor(
    private readonly setting: CallSetting,
    private readonly tool: ServedTool,
    private readonly owner: ToolOwner,
    private readonly signal: AbortSignal,
  ) {
    this.name = tool.definition.name;
  }

  /** Resolves to what the agent gets. It never rejects. */
  async answer(sent: unknown): Promise<unknown> {
    const { definition, handler } = this.tool;
    let result: unknown;
    try {
      enforceLimits(sent);
      this.prepared = await handler.prepare(sent, this.forHandler(this.signal));
      const annotations = definition.annotations ?? {};
      result = await this.intercept(0, {
        toolName: this.name,
        input: this.prepared.input,
        annotations,
        signal: this.signal,
      });
      if (!isFailure(result)) result = toJsonResult(this.name, result);
    } catch (error) {
      result = this.toFailure(error);
    }
    if (this.changes) await this.showChanges(this.changes.appWasQuiet);
    return result;
  }

  aborted(): void {
    this.prepared?.aborted?.();
  }

  private async intercept(index: number, call: ToolCall): Promise<unknown> {
    const { app, interceptors } = this.setting;
    this.signal.throwIfAborted();
    if (index === interceptors.length) return this.execute(call);
    const next = (changed: ToolCall): Promise<unknown> =>
      app.zone.runOutsideAngular(() => this.intercept(index + 1, changed));
    return this.enter(app.injector, () => interceptors[index](call, next), call.signal);
  }

  private async execute({ input, signal }: ToolCall): Promise<unknown> {
    const { definition } = this.tool;
    // An interceptor may call `next` from within a render.
    if (this.setting.interceptors.length) await undefined;
    if (!definition.annotations?.readOnlyHint) {
      this.changes ??= { appWasQuiet: await this.setting.app.isQuiet() };
    }
    this.signal.throwIfAborted();
    if (!this.owner.offers(this.name)) return toolGone();
    if (this.prepared.isSameTarget?.() === false) return targetChanged();
    return this.prepared.run(input, this.forHandler(signal));
  }

  /** Runs the app's own code, and subscribes to what it returns, the way the app expects. */
  private enter(
    injector: ToolOwner['injector'],
    code: () => unknown,
    signal: AbortSignal,
  ): Promise<unknown> {
    const { app } = this.setting;
    const { runInInjectionContext, take } = app.loans;
    return app.run(() => awaitResult(runInInjectionContext(injector, code), signal, take));
  }

  private forHandler(signal: AbortSignal): HandlerCall {
    const { app, emit } = this.setting;
    const { owner, tool } = this;
    return {
      signal,
      isExposed: tool.exposedTo.length > 0,
      check: (sent) => checkInput(tool.schema, sent),
      fit: fitValue,
      failure,
      toFailure: (error) => this.toFailure(error),
      enter: (code) => {
        // A listener of `toolactivated` may have removed the owner.
        if (!owner.offers(this.name)) throw toolGone();
        const result = this.enter(owner.injector, code, signal);
        if (this.changes) owner.markForCheck();
        return result;
      },
      render: () => app.render(),
      emit: (type) => emit({ type, toolName: this.name }),
    };
  }

  private toFailure(error: unknown): CallFailure {
    if (isFailure(error)) return error;
    const { ToolError } = this.setting.app.loans;
    if (error instanceof ToolError)
      return failure(error.code, error.message, { issues: error.issues });
    const isTheAbort = this.signal.aborted && (error as Error | null)?.name === 'AbortError';
    if (!isTheAbort && !(this.signal.aborted && error === this.signal.reason)) {
      this.setting.app.report(error);
    }
    return failure('failed', 'The tool failed unexpectedly. It may have done part of its work.');
  }

  /**
   * If the app was quiet before, whatever it does now is this call's doing, a lazy route for one,
   * and is worth waiting for. An app that is never quiet must not slow every call.
   */
  private async showChanges(appWasQuiet: boolean): Promise<void> {
    this.owner.markForCheck();
    await this.setting.app.renderAndRest();
    await this.setting.app.settled({ untilStable: appWasQuiet });
  }
}

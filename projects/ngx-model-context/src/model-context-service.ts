import { inject, Injectable, Injector, type Signal, untracked } from '@angular/core';
import { Observable } from 'rxjs';
import { createRegistration } from './registry/registration';
import { RuntimeLoader } from './runtime-loader';
import type { ModelContextEvent, ToolCallEvent } from './types/events';
import type { ModelContextSupport, RegisterToolOptions, ToolRef } from './types/registration';
import type { ToolDefinition, ToolInfo } from './types/tool';

/** Offers tools to browser agents, and lists, calls and watches the tools on the page. */
@Injectable({ providedIn: 'root' })
export class ModelContextService {
  private readonly runtime = inject(RuntimeLoader);
  private readonly root = inject(Injector);

  /** Whether agents can reach this page, and if not, why. */
  readonly support: Signal<ModelContextSupport> = this.runtime.connection.support.asReadonly();

  /**
   * `toolactivated`, `toolcancel` and `toolchange` for every tool on the page. For this app's
   * tools it is the same on every host: `toolactivated` comes once, as `execute` starts or when a
   * form's fields are filled, and never for rejected input.
   */
  readonly events$: Observable<ModelContextEvent> = this.runtime.events.asObservable();

  /** For each call of this app's tools, a `start` and then exactly one `end`. */
  readonly calls$: Observable<ToolCallEvent> = this.runtime.calls.asObservable();

  /** The `getTools()` list, now and after each burst of changes. It is idle without subscribers. */
  readonly tools$: Observable<ToolInfo[]> = new Observable((subscriber) =>
    this.runtime.use(
      (runtime) => (runtime ? runtime.watch(subscriber) : subscriber.next([])),
      () => subscriber.next([]),
    ),
  );

  constructor() {
    // Subscribers hear of other scripts' tools even if this app never registers one.
    void this.runtime.get();
  }

  /**
   * Offers a tool for as long as its owner lives: `options.injector`, else the current injection
   * context, else `options.signal` alone. With none of them it throws.
   *
   * Given a function, it follows the signals that the function reads, first once the owner's
   * inputs are set. `undefined` takes the tool off the list.
   *
   * Of two owners of one name the newer serves. A failed registration goes to `ErrorHandler`.
   * Without WebMCP nothing is thrown or logged.
   */
  registerTool<const TSchema = unknown>(
    tool: ToolDefinition<TSchema> | (() => ToolDefinition<TSchema> | undefined),
    options: RegisterToolOptions = {},
  ): ToolRef {
    const registration = createRegistration(tool as ToolDefinition, options, this.root);
    untracked(() =>
      this.runtime.use(
        (runtime) => (runtime ? runtime.registry.add(registration) : registration.ref.unregister()),
        (error) => {
          if (registration.ended.aborted) return;
          registration.status.set('failed');
          registration.error.set(error);
        },
      ),
    );
    return registration.ref;
  }

  /**
   * The tools of this page and its same-origin frames, sorted by name, with those that frames of
   * `fromOrigins` expose to it. `[]` without WebMCP. It rejects for an insecure origin.
   */
  async getTools(options?: { fromOrigins?: readonly string[] }): Promise<ToolInfo[]> {
    return (await this.runtime.get())?.getTools(options?.fromOrigins) ?? [];
  }

  /**
   * Calls a tool as an agent would, with an object or JSON text. It resolves to the parsed result,
   * to the text itself when that is not JSON, or to `null` after the tool's document has navigated.
   * It rejects when the tool is unknown or gone, when another owner's different tool has replaced
   * the one that `tool` describes, and with the signal's reason when cancelled.
   */
  async executeTool(
    tool: ToolInfo | string,
    input: object | string = {},
    options?: { signal?: AbortSignal },
  ): Promise<unknown> {
    const runtime = await this.runtime.get();
    if (runtime) return runtime.execute(tool, input, options?.signal);
    throw new Error(`Cannot call "${(tool as ToolInfo).name ?? tool}" without WebMCP.`);
  }
}

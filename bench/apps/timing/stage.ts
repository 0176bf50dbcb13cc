import { type ApplicationRef, type ComponentRef, createComponent, type Type } from '@angular/core';
import type { ModelContextService } from 'ngx-model-context';

export type Side = 'library' | 'built-in' | 'raw' | 'none';

/** Something to measure. `round` does the work once, and gives the milliseconds that it took. */
export interface Scene {
  round(): Promise<number>;
  end(): void;
}

type Execute = (input: object, options: object) => Promise<unknown>;

/** The app and the browser, as the scenes need them. */
export class Stage {
  readonly host = (document as any).modelContext;
  /** Each tool's callback as the browser got it, to time a call without the browser's share. */
  readonly callbacks = new Map<string, Execute>();
  readonly runtimeDelay: Promise<number>;

  constructor(
    readonly app: ApplicationRef,
    readonly service: ModelContextService,
  ) {
    this.runtimeDelay = time(() => service.getTools());
    const register = this.host.registerTool.bind(this.host);
    this.host.registerTool = (tool: any, options: { signal?: AbortSignal }) => {
      this.callbacks.set(tool.name, tool.execute);
      options.signal?.addEventListener('abort', () => this.callbacks.delete(tool.name));
      return register(tool, options);
    };
  }

  async mount<T>(type: Type<T>): Promise<ComponentRef<T>> {
    const hostElement = document.body.appendChild(document.createElement('div'));
    const ref = createComponent(type, { environmentInjector: this.app.injector, hostElement });
    ref.onDestroy(() => hostElement.remove());
    this.app.attachView(ref.hostView);
    await this.app.whenStable();
    return ref;
  }

  /** Calls a tool through the browser, as an agent does. */
  async caller(name: string): Promise<(input: object) => Promise<any>> {
    await this.service.getTools();
    const tool = (await this.host.getTools()).find((each: any) => each.name === name);
    return async (input) => JSON.parse(await this.host.executeTool(tool, input));
  }

  /** Calls a tool as the browser does. */
  async directCaller(name: string): Promise<(input: object) => Promise<any>> {
    await this.service.getTools();
    return (input) => this.callbacks.get(name)!(input, { signal: new AbortController().signal });
  }
}

export async function time(work: () => unknown, times = 1): Promise<number> {
  const start = performance.now();
  for (let count = 0; count < times; count++) await work();
  return (performance.now() - start) / times;
}

/** A benchmark of calls that fail would measure the wrong thing. */
export function ensure(holds: unknown, evidence: unknown): void {
  if (!holds) throw new Error(`A benchmark's work went wrong: ${JSON.stringify(evidence)}`);
}

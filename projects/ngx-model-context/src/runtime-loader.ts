import { inject, Injectable, Injector } from '@angular/core';
import { type Host, HostConnection } from 'ngx-model-context/internal';
import { Subject } from 'rxjs';
import type { Runtime } from './runtime';
import type { ModelContextEvent, ToolCallEvent } from './types/events';

/** The way from the code that every browser downloads to the code that only agents need. */
@Injectable({ providedIn: 'root' })
export class RuntimeLoader {
  readonly events = new Subject<ModelContextEvent>();
  readonly calls = new Subject<ToolCallEvent>();
  readonly connection = inject(HostConnection);
  private readonly injector = inject(Injector);

  private readonly load = async (host: Host): Promise<Runtime | undefined> =>
    (await import('./runtime')).startRuntime(host, this.injector, this);

  /** Hands over the runtime, at once if it is loaded. Without WebMCP there is none. */
  use(callback: (runtime: Runtime | undefined) => void, failed?: (error: Error) => void): void {
    this.connection.load(this.load, callback, failed);
  }

  get(): Promise<Runtime | undefined> {
    return new Promise((resolve) => this.use(resolve));
  }
}

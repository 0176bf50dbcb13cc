import { ApplicationInitStatus, type Injector } from '@angular/core';
import type { Host, HostConnection } from 'ngx-model-context/internal';
import type { Subject } from 'rxjs';
import { App } from './calls/app';
import { CallRunner } from './calls/call-runner';
import { Confirmations } from './calls/confirm/confirmations';
import { TOOL_INTERCEPTORS } from './calls/interceptors-token';
import { Loading } from './calls/loading/loading';
import { SCHEMA_WRITER } from './calls/schema-writer-token';
import { PageTools } from './host/page-tools';
import { ToolHost } from './host/tool-host';
import { ToolRegistry } from './registry/tool-registry';
import { warnOfUnservedForms } from './registry/unserved-forms';
import type { ModelContextEvent, ToolCallEvent } from './types/events';

const MAX_FIRST_HOLD_MS = 1000;

/** All that only an agent needs. It loads once a host is found. */
export interface Runtime {
  readonly registry: ToolRegistry;
  readonly pageTools: PageTools;
  firstToolsListed(): Promise<void>;
}

interface Outlets {
  readonly connection: HostConnection;
  readonly events: Subject<ModelContextEvent>;
  readonly calls: Subject<ToolCallEvent>;
}

/** Wires the runtime together, unless the app was destroyed while it loaded. */
export async function startRuntime(
  host: Host,
  injector: Injector,
  { connection, events, calls }: Outlets,
): Promise<Runtime | undefined> {
  if (connection.app.destroyed) return undefined;
  const writeSchema = await injector.get(SCHEMA_WRITER, null)?.();
  if (connection.app.destroyed) return undefined;

  const app = new App(injector, connection);
  const emit = (event: ModelContextEvent): void => app.emit(events, event);
  const toolHost = new ToolHost(host, app.window, {
    emit,
    blocked: () => connection.support.set('blocked'),
  });
  const loading = new Loading(app, host.testKit);
  app.onStable(() => (connection.isHydrating = false));
  const confirmations = new Confirmations(app, loading.navigations, host.testKit);
  const interceptors = injector.get(TOOL_INTERCEPTORS, []).flat();
  const deps = { app, loading, confirmations, interceptors, emit };
  const runner = new CallRunner(deps, (event) => app.emit(calls, event));
  const registry = new ToolRegistry(app, toolHost, runner, writeSchema);
  const pageTools = new PageTools(host, toolHost, app);
  connection.app.onDestroy(() => {
    toolHost.close();
    events.complete();
    calls.complete();
  });
  if (ngDevMode) connection.app.onDestroy(warnOfUnservedForms(app.window.document));

  const initialized = injector.get(ApplicationInitStatus).donePromise;
  return {
    registry,
    pageTools,
    async firstToolsListed() {
      await initialized;
      if (!app.isStable) await loading.waitWhile(() => !app.isStable, MAX_FIRST_HOLD_MS);
      await app.idle();
    },
  };
}

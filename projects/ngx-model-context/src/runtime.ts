import { ApplicationInitStatus, type Injector } from '@angular/core';
import type { Host, HostConnection } from 'ngx-model-context/internal';
import { CallCode } from 'ngx-model-context/internal/util';
import type { Subject } from 'rxjs';
import { App } from './app';
import { CallRunner } from './calls/call-runner';
import { TOOL_INTERCEPTORS } from './calls/interceptors-token';
import { SCHEMA_WRITER } from './calls/schema-writer-token';
import type { CallDeps } from './calls/served-tool';
import type { PageTools } from './host/page-tools';
import { ToolHost } from './host/tool-host';
import { Activity } from './loading/activity';
import { PageLoad } from './loading/page-load';
import { ToolRegistry } from './registry/tool-registry';
import { warnOfUnservedForms } from './registry/unserved-forms';
import type { ModelContextEvent, ToolCallEvent } from './types/events';

const AGENT_SIDE = new CallCode(() => import('./host/page-tools'));

/** All that only an agent needs. It loads once a host is found. */
export interface Runtime {
  readonly registry: ToolRegistry;
  readonly getTools: PageTools['list'];
  readonly execute: PageTools['execute'];
  readonly watch: PageTools['watch'];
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
    clock: app.clock,
    blocked: () => connection.support.set('blocked'),
  });
  const activity = new Activity(app, connection);
  const page = new PageLoad(activity);
  app.onStable(() => (connection.isHydrating = false));
  const interceptors = injector.get(TOOL_INTERCEPTORS, []).flat();
  const deps: CallDeps = {
    app,
    page,
    interceptors,
    emit,
    serving: () => registry.serving(),
    run: (...call) => runner.run(...call),
  };
  const runner = new CallRunner(deps, (event) => app.emit(calls, event));
  const registry = new ToolRegistry(app, toolHost, runner, writeSchema);
  let pageTools: PageTools | undefined;
  // Only an app that lists or calls tools itself needs this code.
  const agentSide = async (): Promise<PageTools> => {
    await AGENT_SIDE.load();
    return (pageTools ??= new AGENT_SIDE.module.PageTools(host, toolHost, app));
  };
  connection.app.onDestroy(() => {
    toolHost.close();
    events.complete();
    calls.complete();
  });
  if (ngDevMode) connection.app.onDestroy(warnOfUnservedForms(app.window.document));

  const initialized = injector.get(ApplicationInitStatus).donePromise;
  return {
    registry,
    async getTools(fromOrigins) {
      return (await agentSide()).list(fromOrigins);
    },
    async execute(...call) {
      return (await agentSide()).execute(...call);
    },
    watch(subscriber) {
      agentSide().then(
        (tools) => tools.watch(subscriber),
        (error) => subscriber.error(error),
      );
    },
    async firstToolsListed() {
      await initialized;
      if (!app.isStable)
        await activity.waitWhile(() => !app.isStable, app.clock.deadlines.firstTools);
      await app.idle();
    },
  };
}

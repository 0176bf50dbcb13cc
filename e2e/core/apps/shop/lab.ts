import { HttpClient } from '@angular/common/http';
import { type ApplicationRef, NgZone, signal } from '@angular/core';
import { Router } from '@angular/router';
import { ModelContextService, type ToolDefinition, ToolError } from 'ngx-model-context';
import { HOST_FINDER } from 'ngx-model-context/internal';
import { firstValueFrom, filter, Observable } from 'rxjs';
import { frozenTools } from './hosts';
import type { Shop } from './shop';

/** What a test can reach in the page, as `lab`. */
export function createLab(app: ApplicationRef, errors: string[]) {
  const { injector } = app;
  const service = injector.get(ModelContextService);
  const host = injector.get(HOST_FINDER);
  const names = async (options?: { fromOrigins: string[] }) =>
    (await service.getTools(options)).map(({ name }) => name);

  return {
    app,
    service,
    errors,
    host,
    names,
    signal,
    Observable,
    ToolError,
    NgZone,
    zone: injector.get(NgZone),
    http: injector.get(HttpClient),
    router: injector.get(Router),
    shop: app.components[0].instance as Shop,

    /** Registers a tool through the library. */
    add: (name: string, rest?: Partial<ToolDefinition>, options?: { exposedTo: string[] }) =>
      service.registerTool(
        { name, description: 'A test tool.', execute: () => undefined, ...rest },
        { injector, ...options },
      ),

    /** Calls a tool past the library, as an agent does, and gives the text that it gets. */
    async callAsAgent(name: string, input: object = {}) {
      await names();
      const { getTools } = host()!;
      if (!getTools) return JSON.stringify(await frozenTools.get(name)!.execute(input));
      const handle = (await host()!.getTools!()).find((tool) => tool.name === name)!;
      const text = JSON.stringify(input);
      return host()!.executeTool!(
        handle,
        Object.assign(input, { [Symbol.toPrimitive]: () => text }),
      );
    },

    /** Collects `events$` as `type` or `type toolName`. */
    recordEvents() {
      const events: string[] = [];
      service.events$.subscribe((event) => events.push(Object.values(event).join(' ')));
      return events;
    },

    /** Resolves once `tools$` lists the name. */
    listed: (name: string) =>
      firstValueFrom(
        service.tools$.pipe(filter((tools) => tools.some((tool) => tool.name === name))),
      ).then(() => undefined),
  };
}

export type Lab = ReturnType<typeof createLab>;

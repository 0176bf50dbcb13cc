import type { Injector, WritableSignal } from '@angular/core';
import { RuntimeLoader } from './runtime-loader';
import type { ToolStatus } from './types/registration';
import type { ToolDefinition } from './types/tool';

/**
 * For the library's own entry points, and outside the compatibility promise. It spares an app that
 * only adds attributes the download of `ModelContextService`.
 */
export function registerTool(
  tool: ToolDefinition | (() => ToolDefinition | undefined),
  injector: Injector,
  status?: WritableSignal<ToolStatus>,
): void {
  injector.get(RuntimeLoader).use(
    (runtime) => runtime?.registry.addFor(injector, tool, status),
    () => status?.set('failed'),
  );
}

import { type EnvironmentProviders, inject, provideEnvironmentInitializer } from '@angular/core';
import { ModelContextService } from './model-context-service';
import type { RegisterToolOptions } from './types/registration';
import type { ToolList } from './types/tool';

/**
 * Registers tools that live as long as the app. It throws in any injector but the root one:
 * a route's injector is made before its guards run, so routes use `provideRouteTools`.
 */
export function provideTools<const TSchemas extends readonly unknown[]>(
  tools: ToolList<TSchemas>,
  options?: Pick<RegisterToolOptions, 'exposedTo'>,
): EnvironmentProviders {
  return provideEnvironmentInitializer(() => {
    const service = inject(ModelContextService, { self: true, optional: true });
    if (!service) {
      throw new Error(
        "provideTools belongs in the app's root providers. In a route, use provideRouteTools from ngx-model-context/router.",
      );
    }
    for (const tool of tools) service.registerTool(tool, options);
  });
}

import {
  DestroyRef,
  EnvironmentInjector,
  type EnvironmentProviders,
  inject,
  InjectionToken,
  makeEnvironmentProviders,
  provideEnvironmentInitializer,
} from '@angular/core';
import {
  ModelContextService,
  type RegisterToolOptions,
  type ToolList,
  type ToolRef,
} from 'ngx-model-context';
import { ActiveRoutes } from './active-routes';

/**
 * For a route's `providers`: tools that are listed only while that route is active, so never
 * before its guards pass. They run in the route's injector. From the moment that the first such
 * route is matched, each navigation asks agents to wait for its tools.
 */
export function provideRouteTools<const TSchemas extends readonly unknown[]>(
  tools: ToolList<TSchemas>,
  options?: Pick<RegisterToolOptions, 'exposedTo'>,
): EnvironmentProviders {
  // Resolves to the route's injector, for that route and those under it.
  const marker = new InjectionToken<EnvironmentInjector>('route tools');

  return makeEnvironmentProviders([
    { provide: marker, useExisting: EnvironmentInjector },
    provideEnvironmentInitializer(() => {
      const service = inject(ModelContextService);
      const injector = inject(EnvironmentInjector);
      let refs: ToolRef[] | undefined;

      const following = inject(ActiveRoutes).injectors$.subscribe((active) => {
        if (active.some((each) => each.get(marker, null) === injector)) {
          refs ??= tools.map((tool) => service.registerTool(tool, { ...options, injector }));
        } else {
          refs?.forEach((ref) => ref.unregister());
          refs = undefined;
        }
      });
      inject(DestroyRef).onDestroy(() => following.unsubscribe());
    }),
  ]);
}

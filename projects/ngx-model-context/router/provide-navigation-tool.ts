import {
  EnvironmentInjector,
  type EnvironmentProviders,
  inject,
  InjectionToken,
  makeEnvironmentProviders,
  provideEnvironmentInitializer,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { ModelContextService } from 'ngx-model-context';
import { HostConnection } from 'ngx-model-context/internal';
import { loadNavigation, type NavigationPage } from 'ngx-model-context/internal/navigation';
import { map } from 'rxjs';
import { ActiveRoutes } from './active-routes';

/**
 * One tool, `open_page` unless named otherwise, that opens any of `pages` through the router and
 * answers once the page has loaded. In a route's `providers` it is listed while that route is active.
 */
export function provideNavigationTool(
  pages: readonly NavigationPage[],
  { name = 'open_page' }: { readonly name?: string } = {},
): EnvironmentProviders {
  const marker = new InjectionToken<EnvironmentInjector>('navigation tool');

  return makeEnvironmentProviders([
    { provide: marker, useExisting: EnvironmentInjector },
    provideEnvironmentInitializer(() => {
      const injector = inject(EnvironmentInjector);
      const router = inject(Router);
      const service = inject(ModelContextService);
      const isRouteActive$ = inject(ActiveRoutes).injectors$.pipe(
        map((active) => active.some((each) => each.get(marker, null) === injector)),
      );
      const isRoot = inject(ModelContextService, { self: true, optional: true });
      const isActive = toSignal(isRouteActive$);

      inject(HostConnection).load(
        loadNavigation,
        (navigation) => {
          if (!navigation) return;
          const tool = navigation.navigationTool(name, pages, router, service);
          service.registerTool(isRoot ? tool : () => (isActive() ? tool : undefined), { injector });
        },
        // It has no status to set, and asks only to be tried again.
        () => undefined,
      );
    }),
  ]);
}

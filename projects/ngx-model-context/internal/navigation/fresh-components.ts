import type { ActivatedRouteSnapshot, Route, RouteReuseStrategy } from '@angular/router';
import { wrap } from 'ngx-model-context/internal/util';

const restorers = new WeakMap<RouteReuseStrategy, () => void>();

/**
 * Until the returned function is called, a route whose parameters change gets a new component.
 * An agent goes straight from `/editor/a` to `/editor/b`, as no link does, and a component that
 * reads `route.snapshot` once would save a's text as b. All else is left to the app's strategy.
 */
export function useFreshComponents(strategy: RouteReuseStrategy): () => void {
  restorers.get(strategy)?.();
  // A strategy that keeps views by route would store a's, and hand it back for b.
  const renewed = new Set<Route | null>();
  const isRenewed = (route: ActivatedRouteSnapshot): boolean =>
    route.pathFromRoot.some(({ routeConfig }) => renewed.has(routeConfig));

  const stops = [
    wrap(strategy, 'shouldReuseRoute', (ask, [future, current]) => {
      if (!ask()) return false;
      if (!future.routeConfig || isSameRecord(future, current)) return true;
      renewed.add(future.routeConfig);
      return false;
    }),
    wrap(strategy, 'shouldDetach', (ask, [route]) => !isRenewed(route) && ask()),
    wrap(strategy, 'shouldAttach', (ask, [route]) => !isRenewed(route) && ask()),
  ];
  const restore = (): void => stops.forEach((stop) => stop());
  restorers.set(strategy, restore);
  return restore;
}

/** The query belongs to the page, so it renews no layout around that. */
function isSameRecord(future: ActivatedRouteSnapshot, current: ActivatedRouteSnapshot): boolean {
  const same = (a: object, b: object): boolean =>
    JSON.stringify(Object.entries(a).sort()) === JSON.stringify(Object.entries(b).sort());
  return (
    same(future.params, current.params) &&
    (!!future.firstChild || same(future.queryParams, current.queryParams))
  );
}

import type { Route, Routes } from '@angular/router';
import { isParameter } from './pages';

/** What is left of `path` after this route's own part, or `undefined` if that does not fit. */
function restAfter(route: Route, path: readonly string[]): readonly string[] | undefined {
  const parts = route.path?.split('/').filter(Boolean) ?? [];
  const fits =
    parts.length <= path.length &&
    parts.every((part, index) => isParameter(part) || part === path[index]);
  const rest = path.slice(parts.length);
  return fits && !(route.pathMatch === 'full' && rest.length) ? rest : undefined;
}

/**
 * Whether a route other than `**` takes `path`. The router has no public way to ask without running
 * guards. `ifUnknown` is the answer where a matcher, or lazy routes under an empty path, would decide.
 */
export function hasRoute(routes: Routes, path: readonly string[], ifUnknown: boolean): boolean {
  return routes.some((route) => {
    if (route.matcher) return ifUnknown;
    const isBareWildcard = route.path === '**' && !route.loadChildren && !route.children;
    if (route.path?.includes('**') && !isBareWildcard) return ifUnknown;
    const rest = restAfter(route, path);
    if (!rest) return false;
    if (!rest.length) return true;
    if (route.children) return hasRoute(route.children, rest, ifUnknown);
    if (!route.loadChildren && route.redirectTo === undefined) return false;
    return rest.length < path.length || ifUnknown;
  });
}

import {
  type ActivatedRouteSnapshot,
  PRIMARY_OUTLET,
  type Router,
  type UrlTree,
} from '@angular/router';
import { PAGE_PARTS } from 'ngx-model-context/internal/see';
import { pathOf } from './pages';
import { hasRoute } from './route-match';

const OUTLET = 'router-outlet:is(:not([name]), [name=primary])';
const OVERLAY = 'dialog, [role=dialog], router-outlet[name] + *';

/** Whether going to `target` could lose what the user has typed. A form in the layout stays. */
export function dropsTyping(router: Router, target: UrlTree): boolean {
  if (router.url.split('#')[0] === router.serializeUrl(target).split('#')[0]) return false;
  const layouts = layoutsThatStay(router.routerState.snapshot.root, pathOf(target));
  const leaving = document.querySelectorAll(OUTLET)[layouts]?.nextElementSibling;
  return [...PAGE_PARTS].some((form) => {
    const { element } = form;
    const stays =
      leaving &&
      element.getRootNode() === document &&
      !leaving.contains(element) &&
      !element.closest(OVERLAY);
    return element.isConnected && !stays && form.holdsUsersEntries?.();
  });
}

/** How many of the components around the page are around the one at `path` too. */
function layoutsThatStay(parent: ActivatedRouteSnapshot, path: readonly string[]): number {
  const route = parent.children.find(({ outlet }) => outlet === PRIMARY_OUTLET);
  if (!route?.firstChild || route.url.some((segment, index) => segment.path !== path[index]))
    return 0;
  const rest = path.slice(route.url.length);
  const stays = route.url.length || hasRoute(route.routeConfig?.children ?? [], rest, false);
  return stays ? Number(!!route.component) + layoutsThatStay(route, rest) : 0;
}

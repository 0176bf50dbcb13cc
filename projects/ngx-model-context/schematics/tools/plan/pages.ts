import { quotable, uniqueIn, wordsOf } from 'ngx-model-context/internal/advice';
import { App, groupBy } from '../app/app';
import { Component } from '../app/components';
import { queryOf, Route } from '../app/routes';
import { Report } from '../report';
import { isControl } from '../template/kinds';
import { findLists } from './find-lists';
import { View } from './view';
import { subjectOf, titleOf, translated } from './wording';

/** An entry for `provideNavigationTool`, but for its name. */
export interface Page {
  readonly words: string;
  readonly path: string;
  readonly description: string | undefined;
  readonly query: readonly string[];
}

export function planPages(
  app: App,
  isInScope: (component: Component) => boolean,
  report: Report,
): Page[] {
  for (const { node, reason } of app.routing.unread) report.leftInCode(node, `Routes: ${reason}`);
  // Children come before their parent, and the router takes the first route that matches.
  const byPath = groupBy(app.routing.routes, ({ path }) => [path]);
  return [...byPath.values()].flatMap(([route]) => {
    const component = app.componentOf(route.component);
    if (
      component
        ? !isInScope(component) || (route.hasChildren && !app.isPage(component))
        : route.hasChildren
    )
      return [];
    return pageOf(route, component && View.of(component, app), app, report) ?? [];
  });
}

export function namePages(pages: readonly Page[], taken: Set<string>): string[] {
  return pages.map(({ words }) => uniqueIn(taken, words));
}

function pageOf(route: Route, view: View | undefined, app: App, report: Report): Page | undefined {
  const { path } = route;
  if (/log-?(out|off)|sign-?out/i.test(path) || (view && actsAsItOpens(view))) {
    report.leftInCode(route.node, `The page ${path}: opening it may change something.`);
    return undefined;
  }
  const parts = path.split('/').filter(Boolean);
  const fixed = parts.filter((part) => !part.startsWith(':')).flatMap(wordsOf);
  const isRecord =
    parts.at(-1)?.startsWith(':') && app.routing.paths.has(path.slice(0, path.lastIndexOf('/')));
  const words = [
    ...shortened(fixed.length || !parts.length ? fixed : wordsOf(view ? subjectOf(view) : 'page')),
    ...(isRecord ? ['detail'] : []),
  ];
  const title =
    translated(app, route.title) || (view && titleOf(view, view.root, { mayHoldIt: true }));
  const { code } = view?.component ?? {};
  return {
    words: words.join(' ') || 'start',
    path,
    description: title && quotable(title),
    query: code ? queryOf(code.lineage, code.values) : [],
  };
}

/** The end of a long path tells more than its start. */
function shortened(words: string[]): string[] {
  return words.length > 1 && words.join('_').length > 23 ? shortened(words.slice(1)) : words;
}

/** As a page does that confirms an address or ends a session: it writes, and has nothing to work with. */
function actsAsItOpens(view: View): boolean {
  const writes = view.flow.starts.some(({ requests }) =>
    requests.some(
      ({ method, isDeferred }) => method !== 'get' && (!isDeferred || method !== 'post'),
    ),
  );
  const deletes = view.flow.starts.some(({ requests }) =>
    requests.some(({ method, isDeferred }) => method === 'delete' && !isDeferred),
  );
  return deletes || (writes && !findLists(view).length && !view.app.shows(view.root, isControl));
}

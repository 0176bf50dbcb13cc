import { PRIMARY_OUTLET, type Router, type UrlSegment, type UrlTree } from '@angular/router';
import type { Issue } from 'ngx-model-context/internal';
import type { NavigationPage } from './navigation-page';

export type Values = Readonly<Record<string, string>>;

export function segmentsOf(url: UrlTree): UrlSegment[] {
  const segments: UrlSegment[] = [];
  // With a named outlet open, the primary path is split over several groups.
  for (let group = url.root; group; group = group.children[PRIMARY_OUTLET])
    segments.push(...group.segments);
  return segments;
}

export function pathOf(url: UrlTree): string[] {
  return segmentsOf(url).map(({ path }) => path);
}

export const isParameter = (part: string): boolean => part.startsWith(':');

export function partsOf({ path }: NavigationPage): string[] {
  return path.split(/[?#]/)[0].split('/').filter(Boolean);
}

export function parametersOf(page: NavigationPage): string[] {
  return partsOf(page)
    .filter(isParameter)
    .map((part) => part.slice(1));
}

/** Why these values do not fit this page. The schema has checked only that they are text. */
export function issuesOf(page: NavigationPage, params: Values, query: Values): Issue[] {
  const names = parametersOf(page);
  const unknown = (key: string, sent: Values, known: string[]): Issue[] =>
    Object.keys(sent)
      .filter((name) => !known.includes(name))
      .map((name) => ({
        path: `${key}.${name}`,
        message: `Leave it out: "${page.name}" takes ${known.join(', ') || 'none'}.`,
      }));
  const unfit = names.flatMap((name) => {
    const path = `params.${name}`;
    if (!Object.hasOwn(params, name)) return { path, message: `"${page.name}" needs it.` };
    // A browser would resolve these away, and show another page after a reload.
    return ['', '.', '..'].includes(params[name])
      ? { path, message: 'It cannot be "", "." or "..".' }
      : [];
  });
  return [
    ...unfit,
    ...unknown('params', params, names),
    ...unknown('query', query, Object.keys(page.query ?? {})),
  ];
}

/** The values go into the parsed tree, so none of them is ever read as part of a URL. */
export function urlOf(
  page: NavigationPage,
  params: Values,
  query: Values,
  router: Router,
): UrlTree {
  const url = router.parseUrl(page.path);
  for (const segment of segmentsOf(url)) {
    if (isParameter(segment.path)) segment.path = params[segment.path.slice(1)];
  }
  url.queryParams = { ...url.queryParams, ...query };
  return url;
}

/** The page at `url`. `/article/new` beats `/article/:slug`, and among equals `wanted` wins. */
export function pageAt(
  url: UrlTree,
  pages: readonly NavigationPage[],
  router: Router,
  wanted?: NavigationPage,
): NavigationPage | undefined {
  const path = pathOf(url);
  const fixedQuery = (page: NavigationPage): [string, unknown][] =>
    Object.entries(router.parseUrl(page.path).queryParams);
  const fits = (page: NavigationPage): boolean => {
    const parts = pathOf(router.parseUrl(page.path));
    return (
      parts.length === path.length &&
      parts.every((part, index) => isParameter(part) || part === path[index]) &&
      fixedQuery(page).every(([name, value]) => url.queryParams[name] === value)
    );
  };
  return pages
    .filter(fits)
    .sort(
      (a, b) =>
        parametersOf(a).length - parametersOf(b).length ||
        Number(b === wanted) - Number(a === wanted) ||
        fixedQuery(b).length - fixedQuery(a).length,
    )[0];
}

import { quotable, uniqueIn } from 'ngx-model-context/internal/advice';
import { labelOf, type PageFinder } from 'ngx-model-context/internal/see';
import { groupBy } from 'ngx-model-context/internal/util';
import type { PlacedGap } from './gap';

import type { Scan } from './scan';

/** A number, a UUID or the like. */
const ID = /^(\d+|(?=.*\d)[\da-f-]{8,})$/i;

/** The links to pages of this app that no navigation tool opens. */
export function linkGaps(scan: Scan, finders: readonly PageFinder[]): PlacedGap[] {
  const pagesOf = (toolName: string): string[] => {
    const schema = scan.listed(toolName)?.inputSchema as
      { properties?: { page?: { enum?: string[] } } } | undefined;
    return schema?.properties?.page?.enum ?? [];
  };
  // Routes may each have a tool of the same name, of which one is listed.
  const opens = (url: string): boolean =>
    finders.some(([toolName, pageAt]) => pagesOf(toolName).includes(pageAt(url)!));
  const taken = new Set(finders.flatMap(([toolName]) => pagesOf(toolName)));
  scan.forget();
  const links = [...scan.open('a[href]:not([download])')].flatMap((link) => {
    const url = routerUrlOf(link as HTMLAnchorElement);
    return url === undefined || scan.toolsAt(link).length || opens(url)
      ? []
      : { link, path: patternOf(url) };
  });

  const hasTool = finders.some(([toolName]) => scan.listed(toolName));
  return [...groupBy(links, ({ path }) => path)].map(([path, all]) => {
    const name = uniqueIn(taken, path === '/' ? 'start' : path);
    const label = path.includes(':id') ? '' : quotable(labelOf(all[0].link));
    return {
      kind: 'link',
      name: path,
      reason: hasTool ? 'It leads to a page that agents cannot open.' : 'No tool opens pages.',
      fix: `Add this to the pages of provideNavigationTool${hasTool ? '' : ', from ngx-model-context/router'}.`,
      add: `{ name: '${name}', path: '${path.replaceAll("'", '%27')}', description: '${label || name.replaceAll('_', ' ')}' }`,
      elements: all.map(({ link }) => link),
    };
  });
}

/** Nothing for another site, a file, or a place on the same page. */
function routerUrlOf(link: HTMLAnchorElement): string | undefined {
  const { baseURI, location } = link.ownerDocument;
  const base = link.ownerDocument.querySelector('base') ? new URL('.', baseURI).pathname : '/';
  if (link.origin !== location.origin) return undefined;
  if (link.hash.startsWith('#/')) return link.hash.slice(1);
  const isPlace =
    /^(#|$)/.test(link.getAttribute('href')!) || (link.hash && link.pathname === location.pathname);
  if (isPlace || /\.[a-z]{2,4}$/i.test(link.pathname)) return undefined;
  return link.pathname.startsWith(base)
    ? `/${link.pathname.slice(base.length)}${link.search}`
    : undefined;
}

/** The links to many records are one page. */
function patternOf(url: string): string {
  let ids = 0;
  const parts = url.split(/[?#]/)[0].split('/');
  return parts.map((part) => (ID.test(part) ? `:id${ids++ ? ids : ''}` : part)).join('/');
}

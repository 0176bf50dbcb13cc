import { showsOf } from 'ngx-model-context/internal/outcome';
import type { Router, UrlTree } from '@angular/router';
import type { ModelContextService } from 'ngx-model-context';
import type { HandlerCall, ToolHandler } from 'ngx-model-context/internal';
import { outOfReach } from 'ngx-model-context/internal/act';
import { modalOver } from 'ngx-model-context/internal/see';
import { navigate } from './navigate';
import type { NavigationPage } from './navigation-page';
import { issuesOf, pageAt, pathOf, urlOf, type Values } from './pages';
import { dropsTyping } from './unsaved-typing';

interface Input {
  readonly page?: string;
  readonly params?: Values;
  readonly query?: Values;
  readonly find?: string;
}

interface Target {
  readonly page: NavigationPage;
  readonly url: UrlTree;
}

/** Serves the calls of the navigation tool. */
export function navigationHandler(
  pages: readonly NavigationPage[],
  router: Router,
  service: ModelContextService,
): ToolHandler {
  const here = (): UrlTree => router.parseUrl(router.url);

  function targetOf(
    { page: name, params = {}, query = {} }: Input,
    call: HandlerCall,
  ): Target | undefined {
    if (name === undefined && !Object.keys({ ...params, ...query }).length) return undefined;
    const page = pages.find((page) => page.name === name);
    const issues = page
      ? issuesOf(page, params, query)
      : [{ path: 'page', message: 'Say which page.' }];
    if (page && !issues.length) return { page, url: urlOf(page, params, query, router) };
    throw call.failure('invalid_input', 'Nothing was opened. Correct the issues and call again.', {
      issues,
    });
  }

  async function position(page: NavigationPage | undefined): Promise<object> {
    const tools = (await service.getTools()).map(({ name }) => name);
    return { page: page?.name ?? null, url: router.url, title: document.title, tools };
  }

  async function open(
    target: Target,
    find: string | undefined,
    call: HandlerCall,
  ): Promise<object> {
    const start = router.url;
    const { wasDiverted, wasRefused, loading, messages, failedStatus } = await navigate(
      router,
      target.url,
      call,
    );
    const [path, wanted] = [pathOf(here()), pathOf(target.url)];
    const listed = pageAt(here(), pages, router, target.page);
    const isUnder = wanted.every((part, index) => part === path[index]);
    // `/admin` may have a default child, and is then open at `/admin/users`.
    const isAtChild = wanted.length > 0 && isUnder && !wasDiverted && !wasRefused && !listed;
    const isThere = isAtChild || (isUnder && listed === target.page && !wasRefused);
    // A guard or a resolver that lacks its record sends the user elsewhere, or nowhere.
    const loadFailed = call.pageLoad().failedStatus ?? (isThere ? undefined : failedStatus);
    const where = {
      ...(await position(isThere ? target.page : listed)),
      ...(loading && { loading }),
      ...(loadFailed !== undefined &&
        (!wasRefused || failedStatus !== undefined) && { loadFailed, messages }),
    };

    if (router.currentNavigation()) {
      return {
        ok: true,
        ...where,
        message: `"${target.page.name}" is still loading, and not open yet. Call again without a page.`,
      };
    }
    if (isThere) return { ok: true, ...where, ...(!loading && (await contents(find, call))) };
    const advice =
      loadFailed === undefined || loadFailed === 401
        ? 'If that is a sign-in, ask the user to sign in, then call again.'
        : 'A request failed on the way: its status is in "loadFailed".';
    return wasRefused && !wasDiverted && router.url === start
      ? call.failure(
          'refused',
          `The app would not open "${target.page.name}". The user is where they were.`,
          where,
        )
      : call.failure(
          'redirected',
          `The app went to another page than "${target.page.name}". ${advice}`,
          where,
        );
  }

  return {
    async prepare(sent, call) {
      const input = (await call.check(sent)) as Input;
      if (targetOf(input, call)) requireNoModal(call);
      return {
        input,
        question(input) {
          const target = targetOf(input as Input, call);
          if (!target || !dropsTyping(router, target.url)) return undefined;
          return `Leave this page for "${target.page.name}"? What you have typed here and not saved may be lost.`;
        },
        async run(input, call) {
          const target = targetOf(input as Input, call);
          if (target) requireNoModal(call);
          call.emit('toolactivated');
          const { find } = input as Input;
          if (target) return open(target, find, call);
          const loadFailed = call.pageLoad().failedStatus;
          return {
            ok: true,
            ...(await position(pageAt(here(), pages, router))),
            ...(loadFailed !== undefined && { loadFailed }),
            ...(await contents(find, call)),
          };
        },
      };
    },
  };
}

async function contents(find: string | undefined, call: HandlerCall): Promise<object> {
  const shows = await showsOf(call, { find });
  const lists = call.readers().filter(({ kind }) => kind === 'list');
  const missed = lists
    .filter(({ name }) => !Object.hasOwn(shows ?? {}, name))
    .map(({ name }) => name);
  // With no word of it, a search that was not made would pass for one that found nothing.
  const problem = lists.length
    ? missed.length > 0 &&
      `The search failed in ${missed.join(', ')}. Call that with find to learn why.`
    : 'This page has no list, so nothing was searched.';
  return { ...(shows && { shows }), ...(find?.trim() && problem && { message: problem }) };
}

/** The user could follow no link either. */
function requireNoModal(call: HandlerCall): void {
  const page = document.querySelector('router-outlet') ?? document.body;
  if (modalOver(page))
    throw outOfReach(page, 'Nothing was opened: the page is out of reach.', call);
}

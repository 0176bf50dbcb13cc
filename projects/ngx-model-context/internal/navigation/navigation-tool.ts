import type { Router } from '@angular/router';
import type { ModelContextService, ToolDefinition } from 'ngx-model-context';
import { PAGE_FINDERS } from 'ngx-model-context/internal/see';
import { CallCode, withHandler } from 'ngx-model-context/internal/util';
import type { NavigationPage } from './navigation-page';
import { pageAt, partsOf } from './pages';
import { hasRoute } from './route-match';
import { schemaOf } from './schema';

declare const ngDevMode: unknown;

const code = new CallCode(() => import('./navigation-handler'));

export function navigationTool(
  name: string,
  pages: readonly NavigationPage[],
  router: Router,
  service: ModelContextService,
): ToolDefinition {
  if (typeof ngDevMode !== 'undefined' && ngDevMode) {
    for (const page of pages.filter((page) => !hasRoute(router.config, partsOf(page), true))) {
      console.warn(
        `Tool "${name}": the path "${page.path}" of the page "${page.name}" matches no route. Correct it, or add the route.`,
      );
    }
  }
  PAGE_FINDERS.set(service, [
    ...(PAGE_FINDERS.get(service) ?? []),
    [name, (url) => pageAt(router.parseUrl(url), pages, router)?.name],
  ]);
  return {
    name,
    description:
      'Opens a page, and answers with its tools and what it shows. To look a record up, send find too.',
    inputSchema: schemaOf(pages),
    annotations: { untrustedContentHint: true },
    ...withHandler({
      load: code.load,
      prepare: (sent, call) =>
        code.module.navigationHandler(pages, router, service).prepare(sent, call),
    }),
  };
}

import { test as base } from '@playwright/test';
import { serve } from '../../support/static-server.mjs';

interface Api {
  /** Every answer waits for this. */
  before(): Promise<unknown>;
  /** The requests that changed something. */
  readonly writes: unknown[];
}

/** A test of the built notes app, whose server the test plays. */
export const test = base.extend<{ api: Api }>({
  // eslint-disable-next-line no-empty-pattern
  baseURL: async ({}, use) => {
    const server = await serve('dist/e2e-app/browser');
    await use(server.origin);
    server.close();
  },
  api: [
    async ({ page }, use) => {
      const api: Api = { before: async () => undefined, writes: [] };
      await page.route('/api/**', async (route) => {
        const request = route.request();
        const { pathname, searchParams } = new URL(request.url());
        const id = decodeURIComponent(pathname.split('/')[3] ?? '');
        if (request.method() !== 'GET')
          api.writes.push([
            request.method(),
            id || searchParams.get('title'),
            request.postDataJSON(),
          ]);
        await api.before();
        const titles = Array.from(
          { length: 1000 },
          (_, n) => `<b>${searchParams.get('page')}.${n}</b>`,
        );
        await route.fulfill({ json: id ? { title: `Title ${id}`, text: `Text ${id}` } : titles });
      });
      await use(api);
    },
    { auto: true },
  ],
});

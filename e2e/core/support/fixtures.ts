import { type Browser, test as base, type Frame, type Page } from '@playwright/test';
import { launchOptions } from '../../support/browser.mjs';
import { serve } from '../../support/static-server.mjs';
import type { Lab } from '../apps/shop/lab';

declare global {
  const lab: Lab;
}

export const HOSTS = ['native', 'w3c', 'mcp-b', 'mcp-b-global', 'frozen', 'test-kit'] as const;
export const SHOP_TOOLS = ['open_cart', 'open_dialog', 'set_heading'];
export const INSECURE_NAME = 'insecure.test';

type Site = Awaited<ReturnType<typeof serve>>;
type Build = 'zoneless' | 'zone';

interface Visit {
  host?: (typeof HOSTS)[number] | 'none';
  build?: Build;
  path?: string;
  hostname?: string;
  headers?: Record<string, string>;
  /** Runs before the page loads. */
  before?(page: Page): unknown;
}

export async function started(frame: Page | Frame) {
  await frame.waitForFunction(() => 'lab' in window);
}

export const test = base.extend<
  { open(visit?: Visit): Promise<Page>; site(build?: Build, headers?: object): Promise<Site> },
  { plainBrowser: Browser }
>({
  plainBrowser: [
    async ({ playwright }, use) => {
      const options = launchOptions({ webmcp: false });
      options.args.push(`--host-resolver-rules=MAP ${INSECURE_NAME} 127.0.0.1`);
      const browser = await playwright.chromium.launch(options);
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from the pattern.
  site: async ({}, use) => {
    const sites: Site[] = [];
    await use(async (build = 'zoneless', headers = {}) => {
      sites.push(await serve(`dist/e2e-core/${build}/browser`, { headers: () => headers }));
      return sites.at(-1)!;
    });
    for (const site of sites) site.close();
  },

  /** Opens the shop. An uncaught error or a logged warning fails the test. */
  open: async ({ browser, plainBrowser, site }, use) => {
    const pages: Page[] = [];
    const complaints: string[] = [];
    await use(async ({ host = 'native', build, path, hostname, headers, before } = {}) => {
      const page = await (host === 'native' ? browser : plainBrowser).newPage();
      pages.push(page);
      page.on('pageerror', (error) => complaints.push(error.message));
      page.on('console', (message) => {
        const isFromScript = message.args().length > 0;
        if (isFromScript) complaints.push(message.text());
      });
      await before?.(page);
      const { port } = await site(build, headers);
      await page.goto(`http://${hostname ?? 'localhost'}:${port}${path ?? '/'}?host=${host}`);
      await started(page);
      return page;
    });
    for (const page of pages) await page.close();
    test.expect(complaints).toEqual([]);
  },
});

export const { expect } = test;

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, SHOP_TOOLS, test } from './support/fixtures';

/** Installs the polyfill, which has `waitForToolsUntil`, and notes the list as each hold ends. */
const recordHolds = (page: Page) =>
  page.addInitScript(`
    ${readFileSync('node_modules/@w3c/webmcp-polyfill/dist/polyfill.js', 'utf8')};
    const host = document.modelContext;
    const { registerTool, waitForToolsUntil } = host;
    const listed = new Set();
    window.holds = [];
    host.registerTool = async (tool, options) => {
      await registerTool.call(host, tool, options);
      listed.add(tool.name);
      options.signal.addEventListener('abort', () => listed.delete(tool.name));
    };
    host.waitForToolsUntil = (promise) => {
      waitForToolsUntil.call(host, promise);
      holds.push(promise.then(() => [...listed].sort()));
    };
  `);
const holds = (page: Page) => page.evaluate('Promise.all(holds.splice(0))');
const CART_TOOLS = ['get_total', 'leave_cart', ...SHOP_TOOLS];

for (const build of ['zoneless', 'zone'] as const) {
  test(`agents wait for the first render's tools: ${build}`, async ({ open }) => {
    const page = await open({ host: 'none', build, before: recordHolds });
    expect(await holds(page)).toEqual([SHOP_TOOLS]);
  });

  test(`agents wait for each navigation's tools: ${build}`, async ({ open }) => {
    const page = await open({ host: 'none', build, before: recordHolds });
    await holds(page);
    for (const [url, tools] of [
      ['/cart', CART_TOOLS],
      ['/', SHOP_TOOLS],
      ['/cart', CART_TOOLS],
    ] as const) {
      await page.evaluate((url) => lab.router.navigateByUrl(url), url);
      expect(await holds(page)).toEqual([tools]);
    }
  });
}

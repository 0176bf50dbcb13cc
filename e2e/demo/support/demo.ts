import { test as base, expect, type Page } from '@playwright/test';
import { launchOptions } from '../../support/browser.mjs';
import { serve } from '../../support/static-server.mjs';

export { expect };

/** A test of the built demo. It fails if the page logs or throws an error. */
export const test = base.extend<object, { origin: string }>({
  origin: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve('dist/demo-app/browser');
      await use(server.origin);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ origin }, use) => use(origin),
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** The same test in a browser with WebMCP, and in one where the demo has to load the polyfill. */
export const HOSTS = [
  { badge: 'Native WebMCP', test },
  {
    badge: 'WebMCP polyfill',
    test: test.extend({ launchOptions: [launchOptions({ webmcp: false }), { scope: 'worker' }] }),
  },
];

export function toolNames(page: Page, fromOrigins: string[] = []): Promise<string[]> {
  return page.evaluate(async (fromOrigins) => {
    const tools = await (document as any).modelContext?.getTools({ fromOrigins });
    return (tools ?? []).map(({ name }) => name);
  }, fromOrigins);
}

/** Calls a tool with nothing but `document.modelContext`. It must be listed already. */
export function call(page: Page, name: string, input: object = {}): Promise<any> {
  return page.evaluate(
    async ({ name, input }) => {
      const { modelContext } = document as any;
      const tool = (await modelContext.getTools()).find((tool) => tool.name === name);
      if (!tool) throw new Error(`${name} is not listed.`);
      return JSON.parse(await modelContext.executeTool(tool, input));
    },
    { name, input },
  );
}

/** Opens a page and waits for one of its tools. */
export async function visit(page: Page, path: string, toolName: string): Promise<void> {
  await page.goto(path);
  await expect.poll(() => toolNames(page)).toContain(toolName);
}

/** The user's part: clicking the button that an agent's call is waiting on. */
export async function approve(page: Page): Promise<void> {
  await page.locator('.tool-submit-active').click();
}

/** Plays the script up to the review, skipping its pauses. The page's clock must be installed. */
export async function playScript(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Watch an agent order' }).click();
  const lastSteps = page.getByText(/Off to the checkout|Your turn/);
  while (!(await lastSteps.count())) await page.clock.fastForward(1100);
  await page.locator('.tool-submit-active').waitFor();
}

import { test as base, expect, type Page } from '@playwright/test';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { serve } from '../support/static-server.mjs';
import type { FormSpec, Kind } from './page/spec';

export { expect };

type Reply = number | { status: number; ms?: number; json?: unknown };
type Mode = 'zoneless' | 'zone' | 'hydration';
/** It runs in the page, so it can use nothing but its argument. */
type Describe = (kit: any) => FormSpec;

/** What the worker's server answers, by path. A route of Playwright's would turn the cache off. */
export const PAGES = new Map<string, string>();

export const SUBMITTED = { ok: true, status: 'submitted' };
export const HANDED_OVER = {
  ok: true,
  status: 'handed_over',
  message: expect.stringContaining('not confirmed'),
  page: { url: expect.any(String), title: '', messages: expect.any(Array) },
};

export const ACCEPTED = {
  ...HANDED_OVER,
  accepted: true,
  message: expect.stringContaining('accepted'),
};

/** A form on a page, an agent that has only `document.modelContext`, and a look behind the page. */
export class Form {
  readonly warnings: string[] = [];
  /** The paths that `api` has answered. */
  readonly answered: string[] = [];

  constructor(
    readonly page: Page,
    readonly kind: Kind,
    private readonly mode: Mode,
    private readonly origin: string,
  ) {
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) this.warnings.push(message.text());
    });
  }

  async open(describe: Describe) {
    const { page, kind, mode } = this;
    const zone = mode === 'zone' ? '<script src="/zone.js"></script>' : '';
    let html = `<!doctype html><html><head><link rel="icon" href="data:,"><link rel="stylesheet" href="/styles.css">${zone}</head><body><app-root></app-root></body></html>`;
    if (mode === 'hydration') {
      const server = await import(
        pathToFileURL(resolve('dist/e2e-harness/server/server.mjs')).href
      );
      html = await server.render(describe, kind, html);
      expect(html).toContain('ngh=');
    }
    PAGES.set('/', html);
    await page.goto(this.origin);
    const script = `/${mode === 'zone' ? 'zone' : 'zoneless'}/browser.js`;
    await page.evaluate(
      `import('${script}').then((m) => m.start(${describe}, '${kind}', '${mode}'))`,
    );
  }

  /** Plays a server under `/api`, on this origin and any other. */
  async api(answer: (request: { path: string; body: string; query: URLSearchParams }) => Reply) {
    await this.page.route('**/api/**', async (route) => {
      const { pathname: path, searchParams: query } = new URL(route.request().url());
      const reply = answer({ path, query, body: route.request().postData() ?? '' });
      const { status, ms = 0, json = {} } = typeof reply === 'number' ? { status: reply } : reply;
      await pause(ms, undefined, { ref: false });
      this.answered.push(path);
      const headers = { 'access-control-allow-origin': '*' };
      await route.fulfill({ status, json, headers }).catch(() => undefined);
    });
  }

  /** The listed tools, once the app has come to rest. */
  tools(): Promise<any[]> {
    return this.inPage(async (w) => {
      await w.app.whenStable();
      await w.service.getTools();
      const tools = await w.document.modelContext.getTools();
      return tools.map(({ window, ...tool }) => tool);
    });
  }

  /** For an app that never comes to rest. */
  async listed(name: string) {
    const names = (w) => w.document.modelContext.getTools().then((all) => all.map((t) => t.name));
    await expect.poll(() => this.inPage(names), { intervals: [10] }).toContain(name);
  }

  async schema(name = 'save') {
    return (await this.tools()).find((tool) => tool.name === name).inputSchema;
  }

  async keys() {
    return Object.keys((await this.schema()).properties);
  }

  /** It is parsed here, since Playwright would drop a key named `__proto__`. */
  async call(input: object = {}, name = 'save'): Promise<any> {
    const text = await this.page.evaluate(
      async ([input, name]) => {
        const { modelContext } = document as any;
        const tool = (await modelContext.getTools()).find((each) => each.name === name);
        const { signal } = ((window as any).agent = new AbortController());
        return modelContext
          .executeTool(tool, input, { signal })
          .catch((error) => JSON.stringify(error.name));
      },
      [input, name] as const,
    );
    return JSON.parse(text);
  }

  /** Starts a call, and returns once the form has been filled. */
  async begin(input: object = {}, name?: string) {
    const count = async () =>
      (await this.events()).filter((type) => type === 'toolactivated').length;
    const before = await count();
    const answer = this.call(input, name);
    answer.catch(() => undefined);
    await expect.poll(count, { intervals: [10] }).toBe(before + 1);
    return { answer };
  }

  save() {
    return this.page.getByRole('button', { name: 'Save' }).click();
  }

  model = () => this.inPage((w) => w.page.m());
  runs = () => this.inPage((w) => w.page.log.runs.map((run) => run.value));
  events = (): Promise<string[]> => this.inPage((w) => w.events);
  callEvents = async () => (await this.events()).filter((type) => type !== 'toolchange');
  /** Takes what has reached `ErrorHandler`. A test fails if it leaves any. */
  errors = (): Promise<string[]> => this.inPage((w) => w.errors?.splice(0) ?? []);
  marked = () => this.page.locator('.tool-form-active, .tool-submit-active');

  async set(state: object) {
    await this.page.evaluate((state) => (window as any).page.set(state), state);
    await this.inPage((w) => w.app.whenStable());
  }

  inPage(code: (window: any) => any): Promise<any> {
    return this.page.evaluate(`(${code})(window)`);
  }
}

export const test = base.extend<
  { kind: Kind; mode: Mode; form: Form },
  { origin: string; shared: Map<unknown, Page> }
>({
  kind: ['signal', { option: true }],
  mode: ['zoneless', { option: true }],
  origin: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve('dist/e2e-harness', {
        pages: PAGES,
        headers: ({ pathname }) =>
          pathname.endsWith('.js') ? { 'cache-control': 'max-age=3600' } : {},
      });
      await use(server.origin);
      server.close();
    },
    { scope: 'worker' },
  ],
  // eslint-disable-next-line no-empty-pattern
  shared: [({}, use) => use(new Map()), { scope: 'worker' }],
  // A worker keeps its page, whose compiled scripts halve a test's time.
  page: async ({ browser, shared, timezoneId }, use) => {
    const page = shared.get(timezoneId) ?? (await browser.newPage({ timezoneId }));
    shared.set(timezoneId, page);
    await use(page);
    // A fake clock cannot be taken off again.
    if (await page.evaluate(() => '__pwClock' in window)) {
      shared.delete(timezoneId);
      return page.context().close();
    }
    for (const type of ['console', 'pageerror', 'dialog', 'request']) page.removeAllListeners(type);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.mouse.move(0, 0);
  },
  form: async ({ page, kind, mode, origin }, use) => {
    const form = new Form(page, kind, mode, origin);
    const uncaught: Error[] = [];
    page.on('pageerror', (error) => uncaught.push(error));
    await use(form);
    expect([...uncaught, ...(await form.errors())]).toEqual([]);
  },
});

/** Declares tests once for each kind of form, and for each kind of app that is named. */
export function forEachKind(
  declare: (kind: Kind) => void,
  { kinds = ['signal', 'reactive', 'template'] as Kind[], modes = ['zoneless'] as Mode[] } = {},
) {
  for (const mode of modes) {
    for (const kind of kinds) {
      test.describe(`${kind}, ${mode}`, () => {
        test.use({ kind, mode });
        declare(kind);
      });
    }
  }
}

export const ALL_MODES = { modes: ['zoneless', 'zone', 'hydration'] as Mode[] };
export const WITH_LISTS = { kinds: ['signal', 'reactive'] as Kind[] };

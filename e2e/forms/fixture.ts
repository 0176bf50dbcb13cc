import { test as base, expect, type Page } from '@playwright/test';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../support/static-server.mjs';
import type { FormSpec, Kind } from './harness/spec';

export { expect };

type Mode = 'zoneless' | 'zone' | 'hydration';
/** It runs in the page, so it can use nothing but its argument. */
type Describe = (kit: any) => FormSpec;

export const SUBMITTED = { ok: true, status: 'submitted' };
export const HANDED_OVER = {
  ok: true,
  status: 'handed_over',
  message: expect.stringContaining('not confirmed'),
  page: { url: expect.any(String), title: '', messages: expect.any(Array) },
};

/** A form on a page, an agent that has only `document.modelContext`, and a look behind the page. */
export class Form {
  readonly warnings: string[] = [];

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
      const server = await import(pathToFileURL(resolve('dist/e2e-forms/server/server.mjs')).href);
      html = await server.render(describe, kind, html);
      expect(html).toContain('ngh=');
    }
    await page.route(`${this.origin}/`, (route) =>
      route.fulfill({ body: html, contentType: 'text/html; charset=utf-8' }),
    );
    await page.goto(this.origin);
    const script = `/${mode === 'zone' ? 'zone' : 'zoneless'}/browser.js`;
    await page.evaluate(
      `import('${script}').then((m) => m.start(${describe}, '${kind}', '${mode}'))`,
    );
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

  async schema(name = 'save') {
    return (await this.tools()).find((tool) => tool.name === name).inputSchema;
  }

  async keys() {
    return Object.keys((await this.schema()).properties);
  }

  call(input: object = {}, name = 'save'): Promise<any> {
    return this.page.evaluate(
      async ([input, name]) => {
        const { modelContext } = document as any;
        const tool = (await modelContext.getTools()).find((each) => each.name === name);
        const { signal } = ((window as any).agent = new AbortController());
        return modelContext
          .executeTool(tool, input, { signal })
          .then(JSON.parse, (error) => error.name);
      },
      [input, name] as const,
    );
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

export const test = base.extend<{ kind: Kind; mode: Mode; form: Form }, { origin: string }>({
  kind: ['signal', { option: true }],
  mode: ['zoneless', { option: true }],
  origin: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve('dist/e2e-forms');
      await use(server.origin);
      server.close();
    },
    { scope: 'worker' },
  ],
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

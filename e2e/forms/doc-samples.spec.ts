import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readPages } from '../../scripts/docs/page.mjs';
import { approve, call } from '../demo/support/demo';
import { expect, test } from '../harness/fixture';

const OUT = 'dist/e2e-harness/doc-samples';
const TEXTS: Record<string, string> = { number: '2', date: '2026-01-02' };

const COMPONENT = /\btoolname=[^]*?\bclass (\w+)/;

const samples = readPages()
  .flatMap(({ path, samples }) => samples.map((sample) => ({ ...sample, path })))
  .filter(({ code }) => COMPONENT.test(code));

/** Bundles the samples as they stand, with a `show(index)` that starts its component. */
async function bundle() {
  mkdirSync(OUT, { recursive: true });
  const loaders = samples.map(({ code }, index) => {
    const [, name] = COMPONENT.exec(code)!;
    writeFileSync(`${OUT}/${index}.ts`, `${code}\nexport default ${name};`);
    return `() => import('./${index}')`;
  });
  const contents = `
    import '@angular/compiler';
    import { createApplication } from '@angular/platform-browser';
    import { provideRouter } from '@angular/router';
    import { ModelContextService, provideModelContext } from 'ngx-model-context';
    globalThis.it = () => undefined;
    let app;
    export async function show(index) {
      app?.destroy();
      const { default: component } = await [${loaders}][index]();
      const routes = provideRouter([{ path: '**', children: [] }]);
      app = await createApplication({ providers: [provideModelContext(), routes] });
      app.bootstrap(component, document.body.appendChild(document.createElement('main')));
      await app.whenStable();
      return (await app.injector.get(ModelContextService).getTools()).length;
    }`;
  await build({
    stdin: { contents, resolveDir: OUT },
    outfile: `${OUT}/main.js`,
    bundle: true,
    format: 'esm',
    logLevel: 'error',
    tsconfigRaw: {
      compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false },
    },
  });
}

function show(page: Page, index: number): Promise<number> {
  return page.evaluate(`import('/doc-samples/main.js').then((m) => m.show(${index}))`);
}

test.beforeAll(bundle);

test.beforeEach(async ({ page, origin }) => {
  await page.route(`${origin}/**`, (route) => {
    const type = route.request().resourceType();
    if (type === 'script') return route.continue();
    const body = '<!doctype html><link rel="icon" href="data:,">';
    return route.fulfill(
      type === 'document' ? { body, contentType: 'text/html' } : { json: { id: 1 } },
    );
  });
  await page.goto(origin);
});

test("the manual's lists and rows answer an agent as it says", async ({ page }) => {
  const showTool = (name: string) =>
    show(
      page,
      samples.findIndex(({ code }) => code.includes(`toolname="${name}"`)),
    );

  await showTool('add_guest');
  await Promise.all([call(page, 'add_guest', { name: 'Grace' }), approve(page)]);
  expect((await call(page, 'list_guests')).rows).toEqual([{ text: 'Ada' }, { text: 'Grace' }]);

  await showTool('list_orders');
  const [, printed] = /```json\n([^`]+)/.exec(readFileSync('docs/lists.md', 'utf8'))!;
  expect(await call(page, 'list_orders', { find: 'a-17' })).toEqual(JSON.parse(printed));

  await showTool('invite');
  const guests = [{ email: 'ada@example.com' }, { email: 'grace@example.com' }];
  const [answer] = await Promise.all([call(page, 'invite', { guests }), approve(page)]);
  expect(answer).toMatchObject({ status: 'handed_over' });
  await expect(page.getByLabel('Email').nth(1)).toHaveValue('grace@example.com');
});

test('a person can submit every form in the manual', async ({ page }) => {
  test.slow();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(`${error}`));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.evaluate(
    `addEventListener('submit', (event) => submits.push(event), true); submits = []`,
  );

  const forms = [...samples.entries()].filter(([, { code }]) => /<form\b|toolGroup/.test(code));
  expect(forms.length).toBeGreaterThan(5);
  for (const [index, { path, line }] of forms) {
    const where = `${path}:${line}`;
    expect(await show(page, index), where).toBeGreaterThan(0);
    for (const input of await page
      .locator('[data-form-tool] :is(input:not([type=checkbox], [type=radio]), textarea)')
      .all()) {
      await input.fill(TEXTS[(await input.getAttribute('type')) ?? ''] ?? 'ada@example.com');
    }
    const marked = page.locator('[toolsubmit]');
    const save = (await marked.count())
      ? marked
      : page.locator('form button:not([type=button])').first();
    const submits = await save.evaluate(
      (button: HTMLButtonElement) => button.type === 'submit' && !!button.form,
    );
    await save.click();
    const handled = await page.evaluate('submits.splice(0).map((event) => event.defaultPrevented)');
    expect({ handled, problems }, where).toEqual({ handled: submits ? [true] : [], problems: [] });
  }
});

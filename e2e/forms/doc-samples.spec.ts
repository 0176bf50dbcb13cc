import { build } from 'esbuild';
import { globSync, mkdirSync, writeFileSync } from 'node:fs';
import { readPage } from '../../scripts/docs/page.mjs';
import { expect, test } from './fixture';

const OUT = 'dist/e2e-forms/doc-samples';
const TEXTS: Record<string, string> = { number: '2', date: '2026-01-02' };

const samples = globSync(['*.md', 'docs/*.md'])
  .sort()
  .flatMap((path) => readPage(path).samples.map((sample) => ({ ...sample, path })))
  .filter(({ code }) => /<form\b/.test(code));

/** Bundles the samples as they stand, with a `show(index)` that starts the component with the form. */
async function bundle() {
  mkdirSync(OUT, { recursive: true });
  const loaders = samples.map(({ code }, index) => {
    const [, name] = /<form\b[^]*?\bclass (\w+)/.exec(code)!;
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

test('a person can submit every form in the manual', async ({ page, origin }) => {
  test.slow();
  await bundle();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(`${error}`));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.route(`${origin}/**`, (route) => {
    const type = route.request().resourceType();
    if (type === 'script') return route.continue();
    const body = '<!doctype html><link rel="icon" href="data:,">';
    return route.fulfill(
      type === 'document' ? { body, contentType: 'text/html' } : { json: { id: 1 } },
    );
  });
  await page.goto(origin);
  await page.evaluate(
    `addEventListener('submit', (event) => submits.push(event), true); submits = []`,
  );

  expect(samples.length).toBeGreaterThan(5);
  for (const [index, { path, line }] of samples.entries()) {
    const where = `${path}:${line}`;
    const tools = await page.evaluate(
      `import('/doc-samples/main.js').then((m) => m.show(${index}))`,
    );
    expect(tools, where).toBeGreaterThan(0);
    for (const input of await page
      .locator('form :is(input:not([type=checkbox], [type=radio]), textarea)')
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

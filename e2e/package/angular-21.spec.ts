import { expect, test } from '@playwright/test';
import { generateTools, inviteAsAgent } from './support/generator';
import {
  buildWithForms,
  hasInspector,
  review,
  sample,
  shopAsAgent,
  writeShop,
} from './support/shop';
import { TARBALL } from './support/sources';
import { useNewApp } from './support/user-app';
import { locked } from './support/versions';
import { visitBuild, visitDevServer } from './support/visit';
import { expectQuietZone } from './support/zone';

const ROOT = 'src/app/app.ts';

// Standalone, with zone.js. This release has Signal Forms, though not yet those that /forms needs.
const versions = { angular: '21.2.28', cli: '21.2.32', rxjs: '7.8.2', more: locked('ai') };
const app = useNewApp(versions, '--zoneless=false');
let build: string;

test('the tool that ng add suggests can be called from the inspector, under ng serve', async () => {
  const output = app.exec('ng', 'add', TARBALL, '--skip-confirmation', '--polyfill');
  const [suggestion] = /inject\(ModelContextService\).*?\}\);/s.exec(output)!;
  app.write(ROOT, sample('inspector.md', 'ngDevMode'));
  app.edit(ROOT, /^/, "import { ModelContextService } from 'ngx-model-context';\n");
  app.edit(ROOT, 'constructor() {', `$&\n${suggestion}`);

  await visitDevServer(app, async (page) => {
    await page.getByRole('button', { name: 'WebMCP 1 tool' }).click();
    await page.getByText('get_title').click();
    await page.getByRole('button', { name: 'Call' }).click();
    await expect(page.getByRole('status')).toContainText('Shop');
  });
});

test('the generator gives tools to a page', () => {
  writeShop(app, '21');
  generateTools(app);
});

test('the types are sound, and a production build holds none of the inspector', () => {
  app.write(ROOT, sample('inspector.md', 'ngDevMode'));
  app.write('src/app/21/assistant.ts', sample('assistant.md', 'class Assistant'));
  expect(app.checkTypes('src/app/shop/every-export.ts')).toBe('');
  build = app.build();
  expect(hasInspector(build)).toBe(false);
});

test('it serves an agent over XHR', () => visitBuild(build, {}, shopAsAgent));

test('it serves an agent over fetch, on the polyfill', () =>
  visitBuild(build, { webmcp: false, withFetch: true }, shopAsAgent));

test('the generated tools serve an agent', () =>
  visitBuild(build, { path: '/guests' }, inviteAsAgent));

test('the library adds no change detection', () => visitBuild(build, {}, expectQuietZone));

test("the manual's assistant reads a list and fills a form, which the user reviews", () =>
  visitBuild(build, { path: '/chat', webmcp: false }, async (page) => {
    await page.getByRole('heading', { name: 'Chat' }).waitFor();
    const calls = [
      ['open_page', { page: 'orders' }],
      ['list_orders', {}],
      ['place_order', { street: [] }],
      ['place_order', { street: 'Ash' }],
    ];
    const chat = page.evaluate((calls) => (window as any).chat(calls), calls);
    await review(page, 'Ash');

    const { text, tools, read } = await chat;
    expect(text).toBe('Done.');
    expect(tools.find(({ name }: any) => name === 'place_order')).toMatchObject({
      inputSchema: { properties: { street: { type: 'string' } } },
    });
    expect(read.map(({ content }: any) => content[0].output.value)).toMatchObject([
      { ok: true },
      { rows: [{ cells: { Street: 'Elm' } }, { cells: { Street: 'Oak' } }] },
      { code: 'invalid_input' },
      { ok: true },
    ]);
    await expect(page.getByRole('cell', { name: 'Ash' })).toBeVisible();
  }));

test('importing /forms fails the build, and names /reactive-forms', () => {
  expect(() => buildWithForms(app)).toThrow('ngx-model-context/reactive-forms');
});

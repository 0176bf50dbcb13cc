import { expect, test } from '@playwright/test';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, listTools } from './support/agent';
import { generateTools, inviteAsAgent } from './support/generator';
import { CHECKOUT } from './support/run';
import { review, shopAsAgent, writeShop } from './support/shop';
import { TARBALL } from './support/sources';
import { useNewApp } from './support/user-app';
import { locked } from './support/versions';
import { visitBuild } from './support/visit';

const CONFIG = 'src/app/app.config.ts';
const TOKEN = 'AqZ+3/x9eyJmZWF0dXJlIjoiV2ViTUNQIn0=';
const OPTIONS = ['--skip-confirmation', '--polyfill', `--origin-trial-token=${TOKEN}`];

// The lowest version for /forms, zoneless and with SSR. The other suites run on the newest.
const more = locked('jest', 'jest-environment-jsdom', 'jest-preset-angular');
const app = useNewApp({ angular: '22.0.0', cli: '22.0.0', rxjs: '7.8.0', more }, '--ssr');
let build: string;

test('ng add sets up the package that npm has installed', () => {
  app.npm('install', TARBALL);
  expect(app.exec('ng', 'add', 'ngx-model-context', ...OPTIONS)).toContain(
    '--enable-features=WebMCP',
  );
  expect(app.read(CONFIG)).toMatch(/provideModelContext\(.*withPolyfill\(/s);
  expect(app.read('angular.json')).toContain('"ngx-model-context/styles.css"');
  expect(app.read('src/index.html')).toContain(`content="${TOKEN}"`);
  expect(app.read('package.json')).toContain('"@w3c/webmcp-polyfill"');
});

test('a second run changes nothing', () => {
  const before = app.sources();
  app.exec('ng', 'add', 'ngx-model-context', ...OPTIONS);
  expect(app.sources()).toEqual(before);
});

test('a run that cannot finish fails, gives the lines to add, and changes nothing', () => {
  const sources = app.sources();
  const broken = {
    [CONFIG]: 'export const appConfig = { providers: [] };',
    'src/index.html': '<app-root></app-root>',
  };
  for (const [file, text] of Object.entries(broken)) app.write(file, text);
  expect(() => app.exec('ng', 'add', 'ngx-model-context', ...OPTIONS)).toThrow('<meta http-equiv');
  expect(app.sources()).toEqual({ ...sources, ...broken });
  for (const file of Object.keys(broken)) app.write(file, sources[file]);
});

test('the generator gives tools to a page', () => {
  writeShop(app, '22');
  generateTools(app);
});

test('the types are sound, and the pages render on the server', () => {
  const inBrowser = "{ path: 'orders', renderMode: RenderMode.Client },";
  app.edit('src/app/app.routes.server.ts', 'ServerRoute[] = [', `$&${inBrowser}`);
  expect(app.checkTypes(CONFIG)).toBe('');
  build = app.build();
  for (const page of ['index.html', 'checkout/index.html']) {
    const html = readFileSync(join(build, page), 'utf8');
    expect(html).toContain('<form');
    expect(html).not.toContain('toolname');
  }
});

for (const webmcp of [true, false]) {
  const host = webmcp ? 'natively' : 'on the polyfill';

  test(`once hydrated, it serves an agent ${host}`, () =>
    visitBuild(build, { webmcp, path: '/checkout' }, async (page) => {
      await expect.poll(() => listTools(page)).toContain('check_out');
      const answer = callTool(page, 'check_out', { street: 'Ash' });
      await review(page, 'Ash');
      expect(await answer).toEqual({ street: 'Ash', count: 1 });

      await page.goto(new URL('/', page.url()).href);
      await shopAsAgent(page);
    }));
}

test('the generated tools serve an agent', () =>
  visitBuild(build, { path: '/guests' }, inviteAsAgent));

test("the test kit works under the CLI's Vitest", () => {
  expect(app.exec('ng', 'test', '--no-watch')).toMatch(/Tests +4 passed \(4\)/);
});

test('the test kit works under Jest', () => {
  app.edit('tsconfig.spec.json', '"vitest/globals"', '');
  cpSync(app.path('src/app/22/jest.config.mjs'), app.path('jest.config.mjs'));
  cpSync(join(CHECKOUT, 'jest.setup.ts'), app.path('jest.setup.ts'));
  expect(app.exec('jest', '--runInBand')).toMatch(/Tests: +4 passed, 4 total/);
});

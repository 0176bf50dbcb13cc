import { expect, test } from '@playwright/test';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './support/run';
import { listTools, shopAsAgent, writeShop } from './support/shop';
import { TARBALL } from './support/sources';
import { useNewApp } from './support/user-app';
import { locked } from './support/versions';
import { visitBuild } from './support/visit';

const TOKEN = 'AqZ+3/x9eyJmZWF0dXJlIjoiV2ViTUNQIn0=';
const OPTIONS = ['--skip-confirmation', '--polyfill', `--origin-trial-token=${TOKEN}`];

const app = useNewApp(locked);

test('ng add installs the tarball and sets the app up', () => {
  expect(app.npx('ng', 'add', TARBALL, ...OPTIONS)).toContain('--enable-features=WebMCP');
  expect(app.read('src/app/app.config.ts')).toMatch(/provideModelContext\(.*withPolyfill\(/s);
  expect(app.read('angular.json')).toContain('"ngx-model-context/styles.css"');
  expect(app.read('src/index.html')).toContain(`content="${TOKEN}"`);
  expect(Object.keys(JSON.parse(app.read('package.json')).dependencies)).toEqual(
    expect.arrayContaining(['ngx-model-context', '@w3c/webmcp-polyfill']),
  );
});

test('a second run changes nothing', () => {
  const before = app.sources();
  app.npx('ng', 'add', 'ngx-model-context', ...OPTIONS);
  expect(app.sources()).toEqual(before);
});

test('a run that cannot finish fails, gives the lines to add, and changes nothing', () => {
  const sources = app.sources();
  const broken = {
    'src/app/app.config.ts': 'export const appConfig = { providers: [] };',
    'src/index.html': '<app-root></app-root>',
  };
  for (const [file, text] of Object.entries(broken)) app.write(file, text);
  expect(() => app.npx('ng', 'add', 'ngx-model-context', ...OPTIONS)).toThrow('<meta http-equiv');
  expect(app.sources()).toEqual({ ...sources, ...broken });
  for (const file of Object.keys(broken)) app.write(file, sources[file]);
});

test("neither the library nor the polyfill disturbs the app's types", () => {
  writeShop(app);
  app.copy('global-types.ts');
  expect(
    app.npx('tsc', '-p', 'tsconfig.app.json', '--noEmit', '--skipLibCheck', 'false'),
  ).not.toContain('error');
});

test('a production build serves an agent, natively and on the polyfill', async () => {
  await visitBuild(app.build(), shopAsAgent);
});

test("the test kit works under the CLI's Vitest", () => {
  expect(app.npx('ng', 'test', '--no-watch')).toMatch(/Tests +3 passed \(3\)/);
});

test('the test kit works under Jest', () => {
  const packages = ['jest', 'jest-environment-jsdom', 'jest-preset-angular', '@types/jest'];
  app.npm(
    'install',
    '--save-dev',
    '--no-audit',
    ...packages.map((name) => `${name}@${locked(name)}`),
  );
  app.write('tsconfig.spec.json', app.read('tsconfig.spec.json').replace('vitest/globals', 'jest'));
  app.copy('jest.config.mjs', 'jest.config.mjs');
  cpSync(join(CHECKOUT, 'jest.setup.ts'), app.path('jest.setup.ts'));
  expect(app.npx('jest')).toMatch(/Tests: +3 passed, 3 total/);
});

test('--project sets up an NgModule app in the same workspace', async () => {
  app.npx(
    'ng',
    'generate',
    'application',
    'admin',
    '--no-standalone',
    '--defaults',
    '--skip-install',
  );
  app.npx('ng', 'add', 'ngx-model-context', '--project=admin', '--polyfill');
  const module = 'projects/admin/src/app/app-module.ts';
  app.copy('cart.ts', 'projects/admin/src/app/cart.ts');
  const withCart = app.read(module).replace('class AppModule {', '$& cart = inject(Cart);');
  app.write(
    module,
    `import { inject } from '@angular/core';\nimport { Cart } from './cart';\n${withCart}`,
  );
  await visitBuild(app.build('admin'), (page) =>
    expect.poll(() => listTools(page)).toEqual(['set_quantity']),
  );
});

import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shopAsAgent, writeShop } from './support/shop';
import { gitUrl } from './support/sources';
import { useNewApp } from './support/user-app';
import { locked } from './support/versions';
import { visitBuild } from './support/visit';

const CONFIG = 'src/app/app.config.ts';

const app = useNewApp(locked, '--ssr');

test('ng add sets up an app with SSR after an install from a git URL', () => {
  app.npm('install', '--no-audit', gitUrl(app.parent));
  app.npx('ng', 'add', 'ngx-model-context');
  expect(app.read(CONFIG)).toContain('provideModelContext()');
  expect(app.read('package.json')).not.toContain('polyfill');
});

test('a later run adds the polyfill to the same provider', () => {
  app.npx('ng', 'add', 'ngx-model-context', '--polyfill');
  expect(app.read(CONFIG).match(/\b(provideModelContext|withPolyfill)\(/g)).toEqual([
    'provideModelContext(',
    'withPolyfill(',
  ]);
});

test('the page is rendered on the server, and serves an agent once hydrated', async () => {
  writeShop(app);
  const folder = app.build();
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  expect(html).toContain('1 in the cart');
  expect(html).not.toContain('toolname');
  await visitBuild(folder, shopAsAgent);
});

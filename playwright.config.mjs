import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser.mjs';

/** A folder of tests, after the `*.setup.ts` that builds what they open. */
const suite = (name) => [
  { name: `${name}-setup`, testDir: `e2e/${name}`, testMatch: '*.setup.ts', timeout: 900_000 },
  { name, testDir: `e2e/${name}`, testMatch: '*.spec.ts', dependencies: [`${name}-setup`] },
];

export default defineConfig({
  projects: ['core', 'forms', 'demo', 'package', 'kits'].flatMap(suite),
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: launchOptions() },
});

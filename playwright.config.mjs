import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser.mjs';

/** The suites that open hundreds of pages. */
const LARGE = ['forms', 'lists', 'outcome', 'kits', 'app'];

/** A folder of tests, after the `*.setup.ts` that builds what they open. */
const suite = (name) => [
  {
    name: `${name}-setup`,
    testDir: `e2e/${name}`,
    testMatch: '*.setup.ts',
    timeout: 900_000,
    dependencies: ['lists', 'outcome'].includes(name) ? ['forms-setup'] : [],
  },
  {
    name,
    testDir: `e2e/${name}`,
    testMatch: '*.spec.ts',
    dependencies: [`${name}-setup`],
    use: { launchOptions: launchOptions({ light: LARGE.includes(name) }) },
  },
];

export default defineConfig({
  projects: ['core', 'forms', 'lists', 'outcome', 'app', 'demo', 'package', 'kits'].flatMap(suite),
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});

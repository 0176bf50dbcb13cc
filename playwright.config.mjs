import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser.mjs';

/** These compile their pages in the browser, with e2e/harness. */
const ON_HARNESS = ['forms', 'lists', 'presses', 'outcome'];
/** The suites that open hundreds of pages. */
const LARGE = [...ON_HARNESS, 'kits', 'app'];

/** A folder's `*.setup.ts`, which builds what its tests open. */
const setup = (name) => ({
  name: `${name}-setup`,
  testDir: `e2e/${name}`,
  testMatch: '*.setup.ts',
  timeout: 900_000,
  dependencies: ON_HARNESS.includes(name) ? ['harness-setup'] : [],
});

const suite = (name) => [
  setup(name),
  {
    name,
    testDir: `e2e/${name}`,
    testMatch: '*.spec.ts',
    dependencies: [`${name}-setup`],
    use: { launchOptions: launchOptions({ light: LARGE.includes(name) }) },
  },
];

export default defineConfig({
  projects: [
    setup('harness'),
    ...['core', ...ON_HARNESS, 'app', 'demo', 'package', 'kits'].flatMap(suite),
  ],
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});

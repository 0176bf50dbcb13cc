import { test } from '@playwright/test';
import { build } from 'esbuild';
import { copyFileSync, rmSync } from 'node:fs';
import { BUNDLE, WITH_ZONE } from '../harness/bundle';

const OUT = 'dist/e2e-outcome';

// The forms' harness, with real clients for several kinds of backend.
test('build the harness', async () => {
  rmSync(OUT, { recursive: true, force: true });
  const entryPoints = ['e2e/outcome/harness/browser.ts'];
  await build({ ...BUNDLE, entryPoints, outdir: `${OUT}/zoneless` });
  await build({ ...BUNDLE, ...WITH_ZONE, entryPoints, outdir: `${OUT}/zone` });
  for (const file of ['compiler.js', 'zone.js', 'styles.css'])
    copyFileSync(`dist/e2e-harness/${file}`, `${OUT}/${file}`);
});

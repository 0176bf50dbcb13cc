import { test } from '@playwright/test';
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { BUNDLE, WITH_ZONE } from './bundle';

const OUT = 'dist/e2e-harness';

// The tests' forms are compiled in the page, so that each test can show its own. The library is
// the built package, which the name resolves to through the root's exports.
test('build the library and the harness', async () => {
  execFileSync('node', ['scripts/build-library.mjs'], { stdio: 'pipe' });
  rmSync(OUT, { recursive: true, force: true });
  const harness = 'e2e/harness';
  await build({
    ...BUNDLE,
    entryPoints: [`${harness}/page/browser.ts`],
    outdir: `${OUT}/zoneless`,
  });
  await build({
    ...BUNDLE,
    entryPoints: [`${harness}/property/run.ts`],
    outdir: `${OUT}/property`,
  });
  await build({
    ...BUNDLE,
    entryPoints: [`${harness}/page/browser.ts`],
    outdir: `${OUT}/zone`,
    ...WITH_ZONE,
  });
  await build({
    ...BUNDLE,
    entryPoints: [`${harness}/page/server.ts`],
    outdir: `${OUT}/server`,
    outExtension: { '.js': '.mjs' },
    platform: 'node',
    splitting: false,
    banner: {},
    alias: {},
    external: ['xhr2'],
  });
  await build({
    entryPoints: { compiler: '@angular/compiler' },
    outdir: OUT,
    bundle: true,
    minify: true,
    format: 'esm',
  });
  copyFileSync('node_modules/zone.js/bundles/zone.umd.js', `${OUT}/zone.js`);
  copyFileSync('dist/ngx-model-context/styles.css', `${OUT}/styles.css`);
});

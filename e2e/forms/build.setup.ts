import { test } from '@playwright/test';
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';

const OUT = 'dist/e2e-forms';

// The tests' forms are compiled in the page, so that each test can show its own. The library is
// the built package, which the name resolves to through the root's exports.
test('build the library and the harness', async () => {
  execFileSync('node', ['scripts/build-library.mjs'], { stdio: 'pipe' });
  rmSync(OUT, { recursive: true, force: true });
  const common = {
    bundle: true,
    format: 'esm',
    minify: true,
    logLevel: 'error',
    tsconfigRaw: {
      compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false },
    },
  } as const;
  const harness = 'e2e/forms/harness';
  await build({ ...common, entryPoints: [`${harness}/browser.ts`], outdir: `${OUT}/zoneless` });
  await build({
    ...common,
    entryPoints: [`${harness}/property/run.ts`],
    outdir: `${OUT}/property`,
  });
  await build({
    ...common,
    entryPoints: [`${harness}/browser.ts`],
    outdir: `${OUT}/zone`,
    define: { ngDevMode: 'false' },
    supported: { 'async-await': false },
  });
  await build({
    ...common,
    entryPoints: [`${harness}/server.ts`],
    outdir: `${OUT}/server`,
    outExtension: { '.js': '.mjs' },
    platform: 'node',
    external: ['xhr2'],
  });
  copyFileSync('node_modules/zone.js/bundles/zone.umd.js', `${OUT}/zone.js`);
  copyFileSync('dist/ngx-model-context/styles.css', `${OUT}/styles.css`);
});

import { test } from '@playwright/test';
import { build, type BuildOptions } from 'esbuild';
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
    splitting: true,
    // Chunks run in no fixed order, and partly compiled code needs the compiler first.
    banner: { js: `import '/compiler.js';` },
    alias: { '@angular/compiler': '/compiler.js' },
    external: ['/compiler.js'],
    format: 'esm',
    minify: true,
    logLevel: 'error',
    tsconfigRaw: {
      compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false },
    },
  } satisfies BuildOptions;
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

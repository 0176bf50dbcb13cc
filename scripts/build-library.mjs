// Builds the package into dist/ngx-model-context.
import { buildSync } from 'esbuild';
import { execSync } from 'node:child_process';

// CI builds it first, and then names this folder so that the suites do not build it again.
if (process.env.BUILT_LIBRARY === process.cwd()) process.exit();

// Progress goes to stderr, since `npm pack` prints the tarball's name on stdout.
const options = { stdio: ['ignore', 2, 2] };

execSync('ng build ngx-model-context', options);

// The CLI loads schematics as CommonJS. Each bundle takes in what it uses of internal/advice.
const schematics = 'projects/ngx-model-context/schematics';
buildSync({
  entryPoints: [`${schematics}/ng-add/ng-add.ts`, `${schematics}/tools/tools.ts`],
  outdir: 'dist/ngx-model-context/schematics',
  bundle: true,
  platform: 'node',
  packages: 'external',
});

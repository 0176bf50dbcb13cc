import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

export function buildLibrary() {
  execFileSync('node', ['scripts/build-library.mjs'], { stdio: 'pipe' });
}

/** Makes a production build of one app against the built package, and gives its folder. */
export function buildApp(entry) {
  const output = resolve('dist/bench', entry.replace('/', '-'));
  execFileSync('ng', ['build', `--browser=${entry}.ts`, `--output-path=${output}`], {
    cwd: 'bench/apps',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return `${output}/browser`;
}

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

export function buildLibrary() {
  execFileSync('node', ['scripts/build-library.mjs'], { stdio: 'pipe' });
}

/** Builds one app against the built package, and gives its folder. */
export function buildApp(entry, { isDevelopment = false } = {}) {
  const output = resolve('dist/bench', entry.replace('/', '-') + (isDevelopment ? '-dev' : ''));
  execFileSync(
    'ng',
    [
      'build',
      `--browser=${entry}.ts`,
      `--output-path=${output}`,
      `--optimization=${!isDevelopment}`,
    ],
    {
      cwd: 'bench/apps',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  return `${output}/browser`;
}

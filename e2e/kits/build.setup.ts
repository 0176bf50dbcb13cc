import { test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { ANGULAR_CLI } from '../core/support/cli';
import { KITS, LISTS, OUTCOMES } from './cases';
import { generate } from './support/generate';

const APP = 'e2e/kits/app';

test('install the kits, and build the library and the app', () => {
  const installed = `${APP}/node_modules/.installed-lockfile`;
  const lockfile = readFileSync(`${APP}/package-lock.json`, 'utf8');
  if (!existsSync(installed) || readFileSync(installed, 'utf8') !== lockfile) {
    execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: APP, stdio: 'pipe' });
    writeFileSync(installed, lockfile);
  }

  execFileSync('node', ['scripts/build-library.mjs'], { stdio: 'pipe' });
  const library = `${APP}/node_modules/ngx-model-context`;
  rmSync(library, { recursive: true, force: true });
  cpSync('dist/ngx-model-context', library, { recursive: true });

  generate({ ...KITS, ...LISTS, ...OUTCOMES }, `${APP}/src/generated`);
  execFileSync('node', [ANGULAR_CLI, 'build'], { cwd: APP, stdio: 'pipe' });
});

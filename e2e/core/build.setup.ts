import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { ANGULAR_CLI } from './support/cli';

for (const configuration of ['zoneless', 'zone']) {
  test(`builds the ${configuration} shop for production`, () => {
    execFileSync(process.execPath, [ANGULAR_CLI, 'build', '--configuration', configuration], {
      cwd: 'e2e/core/apps',
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  });
}

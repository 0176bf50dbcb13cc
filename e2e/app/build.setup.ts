import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { test } from '@playwright/test';

test('builds the notes app for production', () => {
  execFileSync(process.execPath, [resolve('node_modules/@angular/cli/bin/ng.js'), 'build'], {
    cwd: 'e2e/app',
    stdio: ['ignore', 'ignore', 'inherit'],
  });
});

import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';

test('builds the demo for production', () => {
  execFileSync(process.execPath, ['node_modules/@angular/cli/bin/ng.js', 'build', 'demo-app'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
});

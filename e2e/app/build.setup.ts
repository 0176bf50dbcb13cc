import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from '@playwright/test';
import { readPage } from '../../scripts/docs/page.mjs';

const NG = resolve('node_modules/@angular/cli/bin/ng.js');

function build(project: string): void {
  execFileSync(process.execPath, [NG, 'build', project], {
    cwd: 'e2e/app',
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

test('builds the notes app for production', () => build('notes'));

test('builds the admin app for production', () => build('admin'));

test("builds the guide's samples for production", () => {
  mkdirSync('dist/guide-samples', { recursive: true });
  for (const [index, { code }] of readPage('docs/whole-app.md').samples.entries())
    writeFileSync(`dist/guide-samples/step-${index + 1}.ts`, code);
  build('guide');
});

import { expect, test } from '@playwright/test';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './support/run';
import { gitUrl, UNPACKED } from './support/sources';

test('an install from a git URL builds what the tarball holds', () => {
  test.setTimeout(600_000);
  using folder = mkdtempDisposableSync(join(tmpdir(), 'ngx-model-context-'));
  writeFileSync(join(folder.path, 'package.json'), '{}');
  run(folder.path, 'npm', 'install', gitUrl(folder.path));
  expect(run(folder.path, 'diff', '-r', UNPACKED, 'node_modules/ngx-model-context')).toBe('');
});

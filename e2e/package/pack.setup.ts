import { test as setup } from '@playwright/test';
import { mkdirSync, rmSync } from 'node:fs';
import { CHECKOUT, PACKED, run } from './support/run';
import { TARBALL } from './support/sources';

setup('pack and unpack the library', () => {
  rmSync(PACKED, { recursive: true, force: true });
  mkdirSync(PACKED, { recursive: true });
  run(CHECKOUT, 'npm', 'pack', '--pack-destination', PACKED);
  run(PACKED, 'tar', '-xzf', TARBALL);
});

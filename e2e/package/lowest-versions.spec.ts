import { expect, test } from '@playwright/test';
import manifest from '../../package.json' with { type: 'json' };
import { shopAsAgent, writeShop } from './support/shop';
import { TARBALL } from './support/sources';
import { useNewApp } from './support/user-app';
import { lowest } from './support/versions';
import { visitBuild } from './support/visit';

const app = useNewApp(lowest);

test('ng add works on the lowest version of each peer', () => {
  app.npx('ng', 'add', TARBALL, '--skip-confirmation', '--polyfill');
  expect(app.read('src/app/app.config.ts')).toContain('withPolyfill(');
  for (const [name, range] of Object.entries(manifest.peerDependencies)) {
    const { version } = JSON.parse(app.read(`node_modules/${name}/package.json`));
    expect(`^${version}`, name).toBe(range);
  }
});

test('every entry point compiles and links, and a production build serves an agent', async () => {
  writeShop(app);
  app.copy('every-export.ts');
  app.write('src/main.ts', `import './app/every-export';\n${app.read('src/main.ts')}`);
  app.npx('tsc', '-p', 'tsconfig.app.json', '--noEmit', '--skipLibCheck', 'false');
  await visitBuild(app.build(), shopAsAgent);
});

test('the test kit works', () => {
  expect(app.npx('ng', 'test', '--no-watch')).toMatch(/Tests +3 passed \(3\)/);
});

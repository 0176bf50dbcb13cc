import { expect, test } from '@playwright/test';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPage } from '../../scripts/docs/page.mjs';
import { CHECKOUT } from './support/run';
import { TARBALL } from './support/sources';
import { useNewApp } from './support/user-app';
import { locked } from './support/versions';
import { visitDevServer } from './support/visit';

const [forDevelopment, forEveryBuild] = readPage(join(CHECKOUT, 'docs/inspector.md')).samples;

const app = useNewApp(locked);

function productionBuildHasInspector() {
  const files = globSync(join(app.build(), '**/*.*'));
  return files.some((file) => readFileSync(file, 'utf8').includes('WebMCP inspector'));
}

test('the tool that ng add suggests can be called from the inspector', async () => {
  const output = app.npx('ng', 'add', TARBALL, '--skip-confirmation', '--polyfill');
  const [suggestion] = /inject\(ModelContextService\).*?\}\);/s.exec(output)!;
  const root = forDevelopment.code.replace('constructor() {', `constructor() {\n${suggestion}`);
  app.write('src/app/app.ts', `import { ModelContextService } from 'ngx-model-context';\n${root}`);

  await visitDevServer(app, async (page) => {
    await page.getByRole('button', { name: 'WebMCP 1 tool' }).click();
    await page.getByText('get_title').click();
    await page.getByRole('button', { name: 'Call' }).click();
    await expect(page.getByRole('status')).toContainText('Shop');
  });
});

test('added for development, it is in no file of a production build', () => {
  expect(productionBuildHasInspector()).toBe(false);
});

test('added to every build, it is', () => {
  app.write('src/app/app.ts', forEveryBuild.code);
  expect(productionBuildHasInspector()).toBe(true);
});

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { ANGULAR_CLI } from './support/cli';
import { expect, started, test } from './support/fixtures';

// As deep as the original, so that its relative paths hold.
const COPY = 'dist/e2e-core/hot-reload';
let server: ChildProcessWithoutNullStreams;

function serveCopy() {
  cpSync('e2e/core/apps', COPY, { recursive: true });
  server = spawn(process.execPath, [ANGULAR_CLI, 'serve'], { cwd: COPY });
  let output = '';
  return new Promise<string>((resolve, reject) => {
    server.stderr.on('data', (text) => (output += text));
    server.stdout.on('data', (text) => {
      output += text;
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(output)) ?? [];
      if (url) resolve(url);
    });
    server.on('exit', () => reject(new Error(output)));
  });
}

test.afterEach(() => server.kill());

test('hot reload makes a component anew, unseen by agents', async ({ page }) => {
  test.slow();
  await page.goto(await serveCopy());
  await started(page);
  const events = await page.evaluateHandle(async () => {
    await lab.service.executeTool('open_dialog');
    return lab.recordEvents();
  });
  const dialog = await page.locator('app-dialog').elementHandle();

  const file = `${COPY}/shop/shop.ts`;
  writeFileSync(file, readFileSync(file, 'utf8').replace('<h1>', '<h1>Edited '));
  await expect(page.locator('h1')).toHaveText('Edited Shop', { timeout: 60_000 });

  expect(await dialog!.evaluate((element) => element.isConnected)).toBe(false);
  expect(await page.evaluate(async () => [await lab.names(), lab.errors])).toEqual([
    ['open_cart', 'open_dialog', 'pick_colour', 'set_heading'],
    [],
  ]);
  expect(await events.jsonValue()).toEqual([]);
});

import { chromium, expect, type Page, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchOptions } from '../../support/browser.mjs';
import { serve } from '../../support/static-server.mjs';
import { env } from './run';
import { type UserApp } from './user-app';

type Visitor = (page: Page) => Promise<void>;

/** Opens the page in a Chromium with WebMCP, then in one without. It must report no error. */
async function visit(url: string, use: Visitor) {
  for (const webmcp of [true, false]) {
    await test.step(webmcp ? 'natively' : 'on the polyfill', async () => {
      await using browser = await chromium.launch(launchOptions({ webmcp }));
      const page = await browser.newPage();
      page.setDefaultTimeout(30_000);
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.goto(url);
      await use(page);
      expect(errors).toEqual([]);
    });
  }
}

export async function visitBuild(folder: string, use: Visitor) {
  const server = await serve(folder);
  await visit(server.origin, use).finally(() => server.close());
}

export async function visitDevServer(app: UserApp, use: Visitor) {
  const args = ['serve', '--host=127.0.0.1', '--port=0'];
  const server = spawn(app.path('node_modules/.bin/ng'), args, { cwd: app.path(), env });
  const ended = once(server, 'exit');
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  try {
    const address = /http:\/\/127\.0\.0\.1:\d+\//;
    await expect.poll(() => output, { timeout: 180_000 }).toMatch(address);
    await visit(address.exec(output)![0], use);
  } finally {
    server.kill();
    await ended;
  }
}

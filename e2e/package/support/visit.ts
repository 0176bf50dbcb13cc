import { chromium, expect, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchOptions } from '../../support/browser.mjs';
import { serve } from '../../support/static-server.mjs';
import { serveApi } from './api';
import { env } from './run';
import { type UserApp } from './user-app';

type Visitor = (page: Page) => Promise<void>;

export interface Visit {
  path?: string;
  /** Without WebMCP in the browser, the app loads the polyfill. */
  webmcp?: boolean;
  withFetch?: boolean;
}

/** Opens the page in a new Chromium, beside a new API. Its scripts must report no error. */
async function visit(origin: string, { path = '/', webmcp, withFetch }: Visit, use: Visitor) {
  await using api = await serveApi();
  await using browser = await chromium.launch(launchOptions({ webmcp, light: true }));
  const page = await browser.newPage();
  page.setDefaultTimeout(30_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && message.args().length) errors.push(message.text());
  });
  const settings = { api: api.origin, withFetch };
  await page.addInitScript((settings) => Object.assign(window, { settings }), settings);
  await page.goto(origin + path);
  await use(page);
  expect(errors).toEqual([]);
}

export async function visitBuild(folder: string, how: Visit, use: Visitor) {
  const server = await serve(folder);
  await visit(server.origin, how, use).finally(() => server.close());
}

export async function visitDevServer(app: UserApp, use: Visitor) {
  const args = ['serve', '--host=127.0.0.1', '--port=0'];
  const server = spawn(app.path('node_modules/.bin/ng'), args, { cwd: app.path(), env });
  const ended = once(server, 'exit');
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  try {
    const address = /http:\/\/127\.0\.0\.1:\d+/;
    await expect.poll(() => output, { timeout: 180_000 }).toMatch(address);
    for (const webmcp of [true, false]) await visit(address.exec(output)![0], { webmcp }, use);
  } finally {
    server.kill();
    await ended;
  }
}

import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect, SHOP_TOOLS, started, test } from './support/fixtures';

/** A server that answers `/api/<id>` after `ms`. */
const serveRecords = (ms: number) => (page: Page) =>
  page.route('**/api/*', async (route) => {
    await pause(ms);
    await route.fulfill({ json: `Record ${route.request().url().split('/').pop()}` });
  });

function runtimeChunk() {
  const folder = 'dist/e2e-core/zoneless/browser';
  const isRuntime = (file: string) =>
    file.endsWith('.js') && readFileSync(`${folder}/${file}`, 'utf8').includes('The tool left');
  return `**/${readdirSync(folder).find(isRuntime)}`;
}

for (const build of ['zoneless', 'zone'] as const) {
  test(`${build}: a slow page is awaited, in an app that polls`, async ({ open }) => {
    const page = await open({ build, before: serveRecords(1500) });
    const seen = await page.evaluate(async () => {
      // Each poll starts before the last has ended, so the app is never stable again.
      lab.zone.run(() => setInterval(() => lab.http.get('/api/poll').subscribe(), 700));
      await new Promise((resolve) => setTimeout(resolve, 800));
      lab.add('open', { execute: () => void lab.router.navigateByUrl('/record/1') });
      const opened = [await lab.callAsAgent('open'), document.querySelector('h2')!.textContent];
      await lab.router.navigateByUrl('/record/2');
      return [...opened, await lab.callAsAgent('get_shown'), await lab.callAsAgent('open_dialog')];
    });
    expect(seen).toEqual([
      '{"ok":true}',
      'Record 1',
      '{"id":"2","title":"Record 2"}',
      '{"ok":true}',
    ]);
  });
}

test('after 10 s the answer says that the page is loading, and a read waits on', async ({
  open,
}) => {
  const page = await open({ before: serveRecords(11_000) });
  const seen = await page.evaluate(async () => {
    lab.add('open', { execute: () => void lab.router.navigateByUrl('/record/1') });
    return [await lab.callAsAgent('open'), await lab.callAsAgent('get_shown')];
  });
  expect(seen).toEqual(['{"ok":true,"loading":true}', '{"id":"1","title":"Record 1"}']);
});

test("the first read waits for requests that began before the library's code", async ({
  page,
  site,
}) => {
  await serveRecords(2000)(page);
  await page.goto(`http://localhost:${(await site('zone')).port}/record/1`);
  const answer = await page.evaluate(async () => {
    // `lab` comes only once the app is stable.
    const host = (document as any).modelContext;
    const find = async () => (await host.getTools()).find(({ name }: any) => name === 'get_shown');
    while (!(await find())) await new Promise(requestAnimationFrame);
    return [document.querySelector('h2')!.textContent, await host.executeTool(await find(), {})];
  });
  expect(answer).toEqual(['', '{"id":"1","title":"Record 1"}']);
});

test('a page that a RouteReuseStrategy keeps offers nothing until it returns', async ({ open }) => {
  const page = await open({ before: serveRecords(0) });
  const seen = await page.evaluate(async () => {
    const seen = [];
    for (const url of ['/record/1', '/record/2', '/record/1', '/', '/record/2']) {
      await lab.router.navigateByUrl(url);
      const isListed = (await lab.names()).includes('get_shown');
      seen.push(isListed && JSON.parse((await lab.callAsAgent('get_shown'))!).id);
    }
    return seen;
  });
  expect(seen).toEqual(['1', '2', '1', false, '2']);
});

test('a chunk that fails to load is tried again, with status failed meanwhile', async ({
  open,
}) => {
  let isOffline = true;
  const page = await open({
    before: (page) =>
      page.route(runtimeChunk(), (route) => (isOffline ? route.abort() : route.continue())),
  });
  const ref = await page.evaluateHandle(() => lab.add('late'));
  const status = () => ref.evaluate((ref) => [ref.status(), Boolean(ref.error())]);
  await expect.poll(status).toEqual(['failed', true]);
  isOffline = false;
  await expect.poll(status).toEqual(['registered', false]);
  await expect.poll(() => page.evaluate(() => lab.names())).toEqual(['late', ...SHOP_TOOLS]);
});

test('a click before hydration is replayed while our chunk is still on its way', async ({
  page,
  site,
}) => {
  const [main, runtime] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.route('**/main*.js', (route) => main.promise.then(() => route.continue()));
  await page.route(runtimeChunk(), (route) => runtime.promise.then(() => route.continue()));
  await page.goto(`http://localhost:${(await site()).port}/cart`, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Likes: 0' }).click();
  main.resolve(undefined);
  await expect(page.getByRole('button')).toHaveText('Likes: 1');
  runtime.resolve(undefined);
  await started(page);
  expect(await page.evaluate(() => lab.names())).toContain('leave_cart');
});

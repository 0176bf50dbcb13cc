import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/demo';

test("a form's tool arrives although the engine's chunk failed once", async ({
  browser,
  origin,
}) => {
  const folder = 'dist/demo-app/browser';
  const isEngine = (file: string) =>
    file.endsWith('.js') &&
    readFileSync(`${folder}/${file}`, 'utf8').includes('two forms have this');
  // A page of its own, since the demo's fixture takes a logged error for a failure.
  const page = await browser.newPage();
  let requests = 0;
  await page.route(`**/${readdirSync(folder).find(isEngine)}`, (route) =>
    ++requests === 1 ? route.abort() : route.continue(),
  );
  await page.goto(`${origin}/checkout`);
  const names = () =>
    page.evaluate(async () =>
      (await (document as any).modelContext.getTools()).map(({ name }: any) => name),
    );
  await expect.poll(names).toContain('place_order');
  expect(requests).toBe(2);
  await page.close();
});

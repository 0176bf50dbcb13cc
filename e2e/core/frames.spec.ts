import { expect, SHOP_TOOLS, test } from './support/fixtures';
import { embed } from './support/frames';

for (const host of ['native', 'w3c'] as const) {
  for (const missing of ['nothing', 'allow', 'exposedTo', 'fromOrigins']) {
    test(`a tool across origins on ${host}, with ${missing} missing`, async ({ open, site }) => {
      const page = await open({ host });
      const partner = `http://127.0.0.1:${(await site()).port}`;
      const frame = await embed(
        page,
        `${partner}/?host=${host}`,
        missing === 'allow' ? '' : 'tools',
      );
      const inFrame = await frame.evaluate(
        async (exposedTo) => {
          const ref = lab.add('quote', { execute: ({ n }) => ({ n }) }, { exposedTo });
          await lab.names();
          return [lab.service.support(), ref.status(), lab.errors];
        },
        missing === 'exposedTo' ? [] : [new URL(page.url()).origin],
      );
      const fromPartner = await page.evaluate(
        async (fromOrigins) => {
          const tools = await lab.service.getTools({ fromOrigins });
          return Promise.all(
            tools
              .filter((tool) => tool.window === frames[0])
              .map(async (tool) => [
                tool.name,
                tool.origin,
                await lab.service.executeTool(tool, { n: 1 }),
              ]),
          );
        },
        missing === 'fromOrigins' ? [] : [partner],
      );

      expect(inFrame).toEqual(
        missing === 'allow' ? ['blocked', 'inactive', []] : ['available', 'registered', []],
      );
      expect(fromPartner).toEqual(missing === 'nothing' ? [['quote', partner, { n: 1 }]] : []);
    });
  }

  test(`a name in the page and in its frame on ${host}`, async ({ open }) => {
    const page = await open({ host });
    const frame = await embed(page, `/?host=${host}`);
    await frame.evaluate(() => lab.names());
    const names = await page.evaluate(async () => {
      const tools = await lab.service.getTools();
      const framed = tools.find((t) => t.name === 'set_heading' && t.window === frames[0])!;
      await lab.service.executeTool(framed, { text: 'Inner' });
      await lab.service.executeTool('set_heading', { text: 'Outer' });
      return tools.map(({ name }) => name);
    });
    expect(names).toEqual([...SHOP_TOOLS, ...SHOP_TOOLS].sort());
    await expect(frame.locator('h1')).toHaveText('Inner');
    await expect(page.locator('h1')).toHaveText('Outer');
  });
}

test('a tool that navigates its document gives null', async ({ open }) => {
  const page = await open();
  const frame = await embed(page, '/');
  await frame.evaluate(async () => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<form action="/cart" toolname="go" tooldescription="Leaves." toolautosubmit><input name="q"></form>',
    );
    await lab.listed('go');
  });
  expect(await page.evaluate(() => lab.service.executeTool('go', { q: 'figs' }))).toBeNull();
  await frame.waitForURL('**/cart?q=figs');
});

for (const host of ['native', 'w3c'] as const) {
  for (const [name, result] of [
    ['navigates', null],
    ['is_removed', expect.stringContaining('Calling the tool "is_removed" failed')],
  ] as const) {
    test(`a script's tool whose frame ${name} on ${host}`, async ({ open }) => {
      const page = await open({ host });
      const frame = await embed(page, `/?host=${host}`);
      await frame.evaluate(async () => {
        const remove = () => parent.setTimeout(() => frameElement!.remove());
        lab.add('navigates', { execute: () => new Promise(() => location.assign('/cart')) });
        lab.add('is_removed', { execute: () => new Promise(remove) });
        await lab.names();
      });
      const answer = page.evaluate((name) => lab.service.executeTool(name).catch(String), name);
      expect(await answer).toEqual(result);
    });
  }
}

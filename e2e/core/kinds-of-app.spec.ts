import { expect, SHOP_TOOLS, test } from './support/fixtures';

const STRICT_POLICY = [
  "default-src 'self'",
  'img-src data:',
  "require-trusted-types-for 'script'",
  'trusted-types angular',
].join('; ');

for (const build of ['zoneless', 'zone'] as const) {
  test(`${build}: a plain field is on screen when the tool answers`, async ({ open }) => {
    const page = await open({ build });
    const seen = await page.evaluate(async () => {
      lab.add('in_zone', { execute: () => lab.NgZone.isInAngularZone() });
      const inZone = await lab.callAsAgent('in_zone');
      await lab.callAsAgent('set_heading', { text: 'Figs' });
      return [inZone, document.querySelector('h1')!.textContent];
    });
    expect(seen).toEqual([String(build === 'zone'), 'Figs']);
  });

  test(`${build}: answers once a lazy route's tools are listed`, async ({ open }) => {
    const page = await open({ build });
    const names = await page.evaluate(async () => {
      await lab.callAsAgent('open_cart');
      return (await lab.host()!.getTools!()).map(({ name }) => name);
    });
    expect(names).toEqual(['get_total', 'leave_cart', ...SHOP_TOOLS]);
  });

  test(`${build}: works under a strict CSP with Trusted Types`, async ({ open }) => {
    const page = await open({
      build,
      headers: { 'content-security-policy': STRICT_POLICY },
      before: (page) =>
        page.addInitScript(() =>
          addEventListener('securitypolicyviolation', (event) =>
            console.error(`${event.violatedDirective} ${event.sample}`),
          ),
        ),
    });
    const results = await page.evaluate(async () => [
      await lab.service.executeTool('set_heading', { text: 'not one word' }),
      await lab.service.executeTool('set_heading', { text: 7 }),
    ]);
    expect(results).toMatchObject([{ code: 'invalid_input' }, { ok: true }]);
    await expect(page.locator('h1')).toHaveText('7');
  });
}

for (const host of ['native', 'w3c'] as const) {
  test(`zone.js on ${host}: others' tools cause no change detection`, async ({ open }) => {
    const page = await open({ host, build: 'zone' });
    const checks = await page.evaluate(async () => {
      await lab.names();
      await lab.app.whenStable();
      const before = lab.shop.checks;
      const life = new AbortController();
      const tool = { name: 'foreign', description: 'Foreign.', execute: async () => 1 };
      await lab.host()!.registerTool(tool, { signal: life.signal });
      await lab.callAsAgent('foreign');
      life.abort();
      await lab.names();
      await new Promise(requestAnimationFrame);
      await lab.app.whenStable();
      const idle = lab.shop.checks - before;
      await lab.callAsAgent('open_dialog');
      return { idle, counterWorks: lab.shop.checks > before };
    });
    expect(checks).toEqual({ idle: 0, counterWorks: true });
  });
}

for (const host of ['native', 'w3c'] as const) {
  test(`a server-rendered page hydrates on ${host}, and lists each tool once`, async ({ open }) => {
    const page = await open({
      host,
      path: '/cart',
      before: (page) =>
        page.addInitScript(() =>
          document.addEventListener(
            'readystatechange',
            () => {
              const nodes = [...document.querySelectorAll('h1, output, h2')];
              Object.assign(window, { nodes, served: nodes.map((node) => node.textContent) });
            },
            { once: true },
          ),
        ),
    });
    expect(await page.evaluate('served')).toEqual(['Shop', 'false', 'Cart']);
    await page.evaluate(() => lab.service.executeTool('set_heading', { text: 'Hydrated' }));
    expect(
      await page.evaluate('nodes.map((node) => node.isConnected && node.textContent)'),
    ).toEqual(['Hydrated', 'true', 'Cart']);
    expect(await page.evaluate(async () => [await lab.names(), lab.errors])).toEqual([
      ['get_total', 'leave_cart', ...SHOP_TOOLS],
      [],
    ]);
  });
}

import { expect, HOSTS, SHOP_TOOLS, test } from './support/fixtures';

for (const host of HOSTS) {
  test.describe(`listing on ${host}`, () => {
    test('gives plain objects, sorted by code unit', async ({ open }) => {
      const page = await open({ host });
      const { names, tool, support } = await page.evaluate(async () => {
        lab.add('a');
        lab.add('B', {
          title: 'Bee',
          outputSchema: { type: 'number' },
          annotations: { readOnlyHint: true, consequentialHint: true },
        });
        const [first] = await lab.service.getTools();
        const tool = { ...first, window: first.window === window };
        return { names: await lab.names(), tool, support: lab.service.support() };
      });
      expect(support).toBe('available');
      expect(names).toEqual(['B', 'a', ...SHOP_TOOLS]);
      expect(tool).toEqual({
        name: 'B',
        title: 'Bee',
        description: 'A test tool.',
        inputSchema: { type: 'object', properties: {} },
        outputSchema: {
          anyOf: [{ type: 'number' }, expect.objectContaining({ required: ['ok'] })],
        },
        annotations: { readOnlyHint: true, consequentialHint: true },
        origin: new URL(page.url()).origin,
        window: true,
      });
    });

    test('hands a name between look-alikes without a toolchange', async ({ open }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        const older = lab.add('who', { execute: () => 'older' });
        await lab.listed('who');
        const events = lab.recordEvents();
        const newer = lab.add('who', { execute: () => 'newer' });
        const answers = [await lab.service.executeTool('who'), older.status()];
        newer.unregister();
        answers.push(await lab.service.executeTool('who'), older.status());
        return { answers, events, errors: lab.errors };
      });
      expect(seen).toEqual({
        answers: ['newer', 'shadowed', 'older', 'registered'],
        events: ['toolactivated who', 'toolactivated who'],
        errors: [],
      });
    });

    test('replaces a tool that is still registering, and keeps old handles good', async ({
      open,
    }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        lab.add('again');
        const handle = (await lab.service.getTools())[0];
        for (let round = 1; round <= 20; round++) {
          lab.add('again', { description: `Round ${round}.`, execute: () => round });
          await Promise.resolve();
        }
        const [{ description }] = await lab.service.getTools();
        return [description, await lab.service.executeTool(handle), lab.errors];
      });
      expect(seen).toEqual(['Round 20.', 20, []]);
    });

    test('tools$ gives one list for each burst', async ({ open }) => {
      const page = await open({ host });
      const lengths = await page.evaluate(async () => {
        const lengths: number[] = [];
        lab.service.tools$.subscribe((tools) => lengths.push(tools.length));
        await lab.listed('open_cart');
        const refs = ['a', 'b', 'c'].map((name) => lab.add(name));
        await lab.listed('c');
        for (const ref of refs) ref.unregister();
        lab.add('d');
        await lab.listed('d');
        await lab.names();
        return lengths;
      });
      expect(lengths).toEqual([3, 6, 4]);
    });

    test('reports a name that another script holds, and leaves the rest alone', async ({
      open,
    }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        const foreign = { name: 'taken', description: 'Foreign.', execute: async () => 1 };
        await lab.host()!.registerTool(foreign, { signal: new AbortController().signal });
        const refs = [lab.add('taken'), lab.add('free')];
        await lab.app.whenStable();
        return [refs.map((ref) => ref.status()), lab.errors];
      });
      expect(seen).toEqual([
        ['failed', 'registered'],
        [expect.stringMatching(/^Tool "taken" could not be registered.*rename one/)],
      ]);
    });

    test('takes secure origins in both lists, and names an insecure one', async ({ open }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        lab.add('shared', {}, { exposedTo: ['https://partner.test'] });
        lab.add('unsafe', {}, { exposedTo: ['http://partner.test'] });
        return {
          names: await lab.names({ fromOrigins: ['https://partner.test'] }),
          refusal: await lab.names({ fromOrigins: ['http://partner.test'] }).catch(String),
          errors: lab.errors,
        };
      });
      expect(seen).toEqual({
        names: [...SHOP_TOOLS, 'shared'],
        refusal: expect.stringContaining('fromOrigins holds "http://partner.test"'),
        errors: [expect.stringMatching(/"unsafe".*exposedTo holds "http:\/\/partner.test"/)],
      });
    });

    test('serves an app that is destroyed and started again', async ({ open }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        lab.app.destroy();
        document.body.replaceChildren(document.createElement('app-shop'));
        await Reflect.get(window, 'start')();
        return [await lab.names(), lab.errors];
      });
      expect(seen).toEqual([SHOP_TOOLS, []]);
    });
  });
}

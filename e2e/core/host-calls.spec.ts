import { expect, HOSTS, test } from './support/fixtures';

for (const host of HOSTS) {
  test.describe(`calls on ${host}`, () => {
    test('takes an object or JSON text, and runs the tool once for each', async ({ open }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        const inputs: unknown[] = [];
        const inputSchema = { properties: { count: { type: 'integer' } } };
        lab.add('note', { inputSchema, execute: (input) => void inputs.push(input) });
        await lab.service.executeTool('note', { count: '1' });
        await lab.service.executeTool('note', '{ "count": 2 }');
        return [await lab.callAsAgent('note', { count: ' 3 ' }), inputs];
      });
      expect(seen).toEqual(['{"ok":true}', [{ count: 1 }, { count: 2 }, { count: 3 }]]);
    });

    test('gives each kind of result back as it was', async ({ open }) => {
      const page = await open({ host });
      const values = ['plain', '42', '', '{"a":1}', 42, 0, false, null, [1], { a: { b: '🍕' } }];
      const results = await page.evaluate((values) => {
        lab.add('echo', { execute: ({ value }) => value });
        return Promise.all(values.map((value) => lab.service.executeTool('echo', { value })));
      }, values);
      expect(results).toEqual(values);
    });

    test("shows an agent a ToolError's text, and no other error's", async ({ open }) => {
      const page = await open({ host });
      const [refused, failed, errors] = await page.evaluate(async () => {
        lab.add('refuse', { execute: () => Promise.reject(new lab.ToolError('Sold out.')) });
        lab.add('crash', { execute: () => Promise.reject(new Error('secret')) });
        return [await lab.callAsAgent('refuse'), await lab.callAsAgent('crash'), lab.errors];
      });
      expect(refused).toContain(
        '{"ok":false,"isError":true,"code":"refused","message":"Sold out."',
      );
      expect(failed).toContain('"code":"failed"');
      expect(failed).not.toContain('secret');
      expect(errors).toEqual(['secret']);
    });

    test('refuses what the host lets through, with no toolactivated', async ({ open }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        lab.add('any');
        await lab.listed('any');
        const events = lab.recordEvents();
        const codes = [];
        for (const text of [
          '[1]',
          '{"a":{"__proto__":1}}',
          `{"a":"${'x'.repeat(1_000_000)}"}`,
          `{"a":${'['.repeat(150)}${']'.repeat(150)}}`,
        ]) {
          codes.push(JSON.parse((await lab.callAsAgent('any', JSON.parse(text)))!).code);
        }
        return { codes, events };
      });
      expect(seen).toEqual({
        codes: ['invalid_input', 'invalid_input', 'too_large', 'too_large'],
        events: [],
      });
    });

    test('cancels by signal: unsubscribes, and tells of it once', async ({ open }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        const agent = new AbortController();
        const { promise: unsubscribed, resolve } = Promise.withResolvers();
        const ref = lab.add('wait', {
          execute: (_, { signal }) =>
            new lab.Observable(() => {
              setTimeout(() => agent.abort('enough'));
              return () => resolve(signal.aborted);
            }),
        });
        await lab.listed('wait');
        const events = lab.recordEvents();
        const reason = await lab.service.executeTool('wait', {}, agent).catch((error) => error);
        const aborted = await unsubscribed;
        await lab.service.executeTool('set_heading', { text: 'After' });
        return { reason, aborted, events, running: ref.running(), errors: lab.errors };
      });
      expect(seen).toEqual({
        reason: 'enough',
        aborted: true,
        events: ['toolactivated wait', 'toolcancel wait', 'toolactivated set_heading'],
        running: false,
        errors: [],
      });
    });

    test('rejects for an unknown or gone tool, by name', async ({ open }) => {
      const page = await open({ host });
      const errors = await page.evaluate(async () => {
        const ref = lab.add('gone');
        const [handle] = await lab.service.getTools();
        ref.unregister();
        return Promise.all(['never', handle].map((t) => lab.service.executeTool(t).catch(String)));
      });
      expect(errors).toEqual([
        expect.stringContaining('no tool named "never"'),
        expect.stringContaining('no tool named "gone"'),
      ]);
    });

    test("answers once a dialog's tools are listed, and when it destroys its owner", async ({
      open,
    }) => {
      const page = await open({ host });
      const seen = await page.evaluate(async () => {
        let toolchanges = 0;
        lab.service.events$.subscribe(({ type }) => (toolchanges += Number(type === 'toolchange')));
        await lab.callAsAgent('open_dialog');
        const changesAtAnswer = toolchanges;
        lab.shop.colours.set(['blue']);
        await lab.app.whenStable();
        const events = lab.recordEvents();
        const answer = await lab.callAsAgent('pick_colour', { colour: 'Blue' });
        const isListed = (await lab.names()).includes('pick_colour');
        const activations = events.filter((event) => event !== 'toolchange');
        return { changesAtAnswer, answer, isListed, activations };
      });
      expect(seen).toEqual({
        changesAtAnswer: 1,
        answer: '{"colour":"blue"}',
        isListed: false,
        activations: ['toolactivated pick_colour'],
      });
    });

    test('follows tools that navigate, there and back twice', async ({ open }) => {
      const page = await open({ host });
      for (let visit = 0; visit < 2; visit++) {
        const seen = await page.evaluate(async () => {
          await lab.callAsAgent('open_cart');
          const total = await lab.callAsAgent('get_total');
          const left = await lab.callAsAgent('leave_cart');
          return [total, left, (await lab.names()).length, lab.errors];
        });
        expect(seen).toEqual(['12', '{"left":true}', 3, []]);
      }
    });
  });
}

import { expect, test } from './support/fixtures';

for (const host of ['native', 'w3c', 'mcp-b', 'test-kit'] as const) {
  test(`lists, calls and watches another script's tool on ${host}`, async ({ open }) => {
    const page = await open({ host });
    const seen = await page.evaluate(async () => {
      const events = lab.recordEvents();
      const agent = new AbortController();
      const execute = async ({ value }: any) =>
        value ?? new Promise(() => setTimeout(() => agent.abort('enough')));
      await lab
        .host()!
        .registerTool(
          { name: 'foreign', description: 'Echoes.', execute },
          { signal: new AbortController().signal },
        );
      const results = [
        await lab.service.executeTool('foreign', { value: 'plain text' }),
        await lab.service.executeTool('foreign', '{"value":{"a":1}}'),
        await lab.service.executeTool('foreign', {}, agent).catch((reason) => reason),
      ];
      await lab.service.executeTool('set_heading', { text: 'After' });
      const [{ name, inputSchema }] = await lab.service.getTools();
      return { name, inputSchema, results, events };
    });
    const activated = Array(3).fill('toolactivated foreign');
    expect(seen).toEqual({
      name: 'foreign',
      inputSchema: { type: 'object', properties: {} },
      results: ['plain text', { a: 1 }, 'enough'],
      events: [
        'toolchange',
        ...(host === 'mcp-b' ? [] : [...activated, 'toolcancel foreign']),
        'toolactivated set_heading',
      ],
    });
  });
}

for (const host of ['native', 'mcp-b'] as const) {
  test(`serves a plain HTML form on ${host}, with one toolactivated`, async ({ open }) => {
    const page = await open({ host });
    const seen = await page.evaluate(async () => {
      document.body.insertAdjacentHTML(
        'beforeend',
        '<form toolname="find" tooldescription="Finds." toolautosubmit><input name="q"><button></button></form>',
      );
      const [form] = document.forms;
      form.onsubmit = (event: any) => {
        event.preventDefault();
        event.respondWith(Promise.resolve({ found: form['q'].value }));
      };
      await lab.listed('find');
      const events = lab.recordEvents();
      const result = await lab.service.executeTool('find', { q: 'figs' });
      await lab.service.executeTool('set_heading', { text: 'After' });
      return { result, events: events.filter((event) => event !== 'toolchange') };
    });
    expect(seen).toEqual({
      result: { found: 'figs' },
      events: ['toolactivated find', 'toolactivated set_heading'],
    });
  });
}

test("tells once of a plain HTML form's cancelled review", async ({ open }) => {
  const page = await open();
  const events = await page.evaluate(async () => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<form toolname="ask" tooldescription="Asks."><input name="q"><button></button></form>',
    );
    await lab.listed('ask');
    const events = lab.recordEvents();
    const agent = new AbortController();
    lab.service.events$.subscribe(() => setTimeout(() => agent.abort()));
    await lab.service.executeTool('ask', { q: 'why' }, agent).catch(() => undefined);
    await lab.service.executeTool('set_heading', { text: 'After' });
    return events;
  });
  expect(events).toEqual(['toolactivated ask', 'toolcancel ask', 'toolactivated set_heading']);
});

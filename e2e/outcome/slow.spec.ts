import { expect, type Form, openApp, save, test } from './support/fixture';

const unsaved = async (form: Form) => (await form.call({}, 'read_note')).$unsaved;

/** As in a background tab: no frames, and timers on the next full second. */
const hidePage = (form: Form) =>
  form.inPage((w) => {
    Object.defineProperty(w.document, 'hidden', { value: true });
    w.requestAnimationFrame = () => 0;
    for (const name of ['setTimeout', 'setInterval']) {
      const start = w[name];
      w[name] = (handler, ms = 0) => start(handler, ms + 1000 - ((performance.now() + ms) % 1000));
    }
  });

test('an autosave is not applied when it sends a refused value again', async ({ form }) => {
  await openApp(form);
  expect((await save(form, 'note', 'refused')).code).toBe('request_failed');
  expect((await save(form, 'note', 'refused')).ok).toBe(false);
  expect(await form.call({ other: 'good' }, 'note')).toMatchObject({
    status: 'applied',
    accepted: true,
  });
  expect(await unsaved(form)).toEqual(['name']);
  expect((await save(form, 'note', 'good')).status).toBe('applied');
  expect(await unsaved(form)).toBeUndefined();
});

test('an autosave and a search wait out a debounce of 2 s', async ({ form }) => {
  await openApp(form);
  await form.set({ debounceMs: 2000 });
  expect((await save(form, 'note', 'refused')).code).toBe('request_failed');
  expect(await unsaved(form)).toEqual(['name']);
  expect((await form.call({ filter: { name: 'good' } }, 'rows')).rows).toHaveLength(2);
});

test('a hidden page is told truly', async ({ form, stored }) => {
  await openApp(form);
  await form.set({ debounceMs: 900 });
  await hidePage(form);
  expect((await save(form, 'note', 'refused')).code).toBe('request_failed');
  expect(
    await save(form, 'save', 'good', { client: 'fetch', resets: 'afterSuccess' }),
  ).toMatchObject({ status: 'saved' });
  expect(stored).toEqual(['good']);
});

test('a refusal that outlasts the call is not applied, and get_outcome tells it', async ({
  form,
  page,
}) => {
  await page.clock.install();
  await openApp(form);
  const held = Promise.withResolvers<any>();
  await page.route('**/api/**', held.resolve);
  const calling = save(form, 'note', 'refused');
  const route = await held.promise;
  await page.clock.runFor(11_000);
  const { id, ...answer } = await calling;
  expect(answer).toMatchObject({ status: 'handed_over', loading: true });
  await route.continue();
  expect(await form.call({ id }, 'get_outcome')).toMatchObject({
    code: 'request_failed',
    status: 422,
  });
  expect(await unsaved(form)).toEqual(['name']);
});

test('a debounce that no call can wait out is not applied', async ({ form }) => {
  await openApp(form);
  await form.set({ debounceMs: 20_000 });
  expect(await save(form, 'note', 'good')).toMatchObject({ status: 'handed_over', loading: true });
  expect(await unsaved(form)).toEqual(['name']);
});

test('a client that sends a task later, as after asking for its token, is seen', async ({
  form,
}) => {
  await openApp(form);
  await form.inPage((w) => {
    const { store } = w.page;
    w.page.store = (name) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => store(name);
      port2.postMessage(0);
    };
  });
  expect((await save(form, 'press', 'refused', { client: 'fetch' })).code).toBe('request_failed');
});

for (const tool of ['save', 'press'] as const) {
  test(`a client that cuts a ${tool} off and calls again saves once`, async ({
    form,
    page,
    stored,
  }) => {
    await openApp(form);
    const sent = page.waitForRequest('**/api/**');
    const first = save(form, tool, 'good 500ms');
    await sent;
    await form.inPage((w) => w.agent.abort());
    await first;
    await form.listed('get_outcome');
    const { code, id } = await save(form, tool, 'good 500ms');
    expect(code).toBe('busy');
    expect(await form.call({ id }, 'get_outcome')).toMatchObject({ ok: true, accepted: true });
    expect(stored).toEqual(['good 500ms']);
    expect(await save(form, tool, 'good 500ms')).toMatchObject({ accepted: true });
  });
}

test.describe('a Signal Form', () => {
  test.use({ kind: 'signal' });

  test('sets no more timers once a call is aborted while its action hangs', async ({
    form,
    page,
  }) => {
    await page.clock.install();
    await form.open(() => ({
      model: { name: '' },
      attributes: 'toolautosubmit',
      template: `<input field="name" />`,
      action: () => new Promise(() => undefined),
    }));
    await form.inPage((w) => (w.before = w.fetch));
    const { answer } = await form.begin({ name: 'Ada' });
    await expect.poll(() => form.runs()).toHaveLength(1);
    await form.inPage((w) => w.agent.abort());
    await answer;
    await form.listed('get_outcome');
    await page.clock.runFor(1000);
    await form.inPage((w) => {
      const start = w.setTimeout;
      w.timers = 0;
      w.setTimeout = (...args) => (w.timers++, start(...args));
    });
    await page.clock.runFor(15_000);
    expect(await form.inPage((w) => [w.timers, w.fetch === w.before])).toEqual([0, true]);
  });

  test('answers for a validator that never ends after 10 seconds', async ({ form, page }) => {
    await page.clock.install();
    await form.open(() => ({
      model: { name: '' },
      fields: { name: { checkAsync: () => new Promise(() => undefined) } },
      attributes: 'toolautosubmit',
      template: `<input field="name" />`,
    }));
    const { answer } = await form.begin({ name: 'Ada' });
    await page.clock.pauseAt(Date.now() + 500);
    await page.clock.runFor(10_500);
    expect((await answer).code).toBe('invalid_form');
  });
});

import { ACCEPTED, expect, type Form, forEachKind, SUBMITTED, test } from '../harness/fixture';

/** A form whose own handler posts it, in the way that `s().how` names. */
async function openPosting(form: Form) {
  await form.page.route('**/orders', async (route) => {
    const { name } = route.request().postDataJSON();
    await new Promise((done) => setTimeout(done, 60));
    await route.fulfill({ status: name === 'taken' ? 409 : 200, json: { id: 7, internal: true } });
  });
  await form.open((kit) => ({
    model: { name: '', kept: 'hush-hush' },
    fields: { name: { required: true }, kept: { hints: { expose: false } } },
    noSubmission: true,
    state: { auto: true },
    setUp: (page) => {
      const http = kit.inject(kit.HttpClient);
      const post = () => http.post('/orders', page.m());
      const show = (alert) => () => page.set({ alert });
      const ways = {
        alert: () =>
          post().subscribe({ next: show('Saved'), error: show('hush-hush was refused') }),
        careful: () => page.isValid() && post().subscribe(),
        answers: (event) => event.respondWith?.(Promise.resolve({ draft: true })),
        fetches: async () => {
          const reply = await fetch('/orders', { method: 'POST', body: JSON.stringify(page.m()) });
          show(`Order ${(await reply.json()).id}`)();
        },
        rejects: async () => {
          addEventListener('unhandledrejection', (event) => event.preventDefault(), { once: true });
          throw new Error('broken');
        },
        throws: () => {
          throw new Error('broken');
        },
        respondTo: (event) =>
          post()
            .pipe(
              kit.catchError(() => {
                throw new kit.ToolError('Refused.', {
                  issues: [{ path: 'name', message: 'Taken' }],
                });
              }),
              kit.respondTo(event, ({ id }) => ({ order: id })),
            )
            .subscribe({ next: (reply) => page.log.submits.push(reply), error: () => undefined }),
      };
      page.send = (event) => void ways[page.s().how](event);
    },
    template: `<input field="name" /><input field="kept" hidden />`,
    page: `<form bare toolname="save" tooldescription="Saves." [toolautosubmit]="s().auto"
        [toolExposedTo]="s().origins" (submit)="send($event)"><slot /></form>
      @if (s().alert) { <p role="alert">{{ s().alert }}</p> }`,
  }));
}

forEachKind(() => {
  test('without an outcome, the answer waits for the request and tells what the page shows', async ({
    form,
    page,
  }) => {
    await openPosting(form);
    await form.set({ how: 'alert' });
    expect(await form.call({ name: 'taken' })).toEqual({
      ok: false,
      isError: true,
      code: 'request_failed',
      status: 409,
      message: expect.stringContaining('It was not saved'),
      page: { url: page.url(), title: '', messages: ['[hidden] was refused'] },
    });
    expect((await form.call({ name: 'Ada' })).page.messages).toEqual(['Saved']);

    await form.set({ how: 'fetches' });
    expect((await form.call({ name: 'Ada' })).page.messages).toEqual(['Order 7']);

    await form.set({ how: 'rejects' });
    expect((await form.call({ name: 'Ada' })).code).toBe('outcome_unknown');
    await form.set({ how: 'throws' });
    expect(await form.call({ name: 'Ada' })).toMatchObject({ ok: false, code: 'outcome_unknown' });
    expect(await form.errors()).toEqual(['Error: broken']);

    await form.set({ how: 'alert', origins: ['https://partner.example'] });
    await form.tools();
    expect(Object.keys(await form.call({ name: 'Ada' }))).toEqual([
      'ok',
      'status',
      'accepted',
      'message',
    ]);
    expect(await form.call({ name: 'taken' })).not.toHaveProperty('page');
  });

  test('an invalid form counts as submitted only if its handler saves anyway', async ({
    form,
    page,
  }) => {
    await openPosting(form);
    for (const how of ['alert', 'fetches', 'answers']) {
      await form.set({ how: 'careful', auto: false });
      const { answer } = await form.begin({ name: 'Ada' });
      await page.locator('input').first().clear();
      await form.save();
      await expect(form.marked()).toHaveCount(2);
      await form.set({ how });
      await form.save();
      expect(await answer).toEqual({
        ...(how === 'answers' ? { draft: true } : ACCEPTED),
        changedByUser: { name: '' },
      });
    }
  });

  test("respondTo answers with a stream's value or error, and passes it on", async ({ form }) => {
    await openPosting(form);
    await form.set({ how: 'respondTo' });
    expect(await form.call({ name: 'taken' })).toMatchObject({
      code: 'refused',
      issues: [{ path: 'name', message: 'Taken' }],
    });
    expect(await form.call({ name: 'Ada' })).toEqual({ order: 7 });
    await form.save();
    await expect
      .poll(() => form.inPage((w) => w.page.log.submits))
      .toEqual(Array(2).fill({ id: 7, internal: true }));
  });

  test('get_outcome tells what came of a call that ended early', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '' },
      state: { wait: 0 },
      attributes: '[toolWait]="s().wait"',
      setUp: (page) => {
        page.handle = (event) => event.respondWith?.(page.act().then(() => page.reply));
      },
      action: (page) =>
        page.respond((page.reply = page.s().reply ?? { order: page.log.runs.length })),
      template: `<input field="name" />`,
    }));
    const outcome = (input = {}) => form.call(input, 'get_outcome');
    expect(await form.tools()).toHaveLength(1);
    const first = await form.call({ name: 'Ada' });
    expect(first).toMatchObject({
      code: 'awaiting_user',
      message: expect.stringContaining('get_outcome'),
    });
    expect(await outcome()).toEqual(first);
    await page.locator('input').fill('Grace');
    await form.save();
    const saved = { order: 1, changedByUser: { name: 'Grace' } };
    expect(await outcome()).toEqual(saved);

    await form.set({ wait: 400 });
    const second = await form.call({ name: 'Bob' });
    const waiting = await form.begin({ id: second.id }, 'get_outcome');
    await form.inPage((w) => w.page.reset());
    expect((await waiting.answer).code).toBe('cancelled');
    expect(await outcome({ id: first.id })).toEqual(saved);
    expect((await outcome({ id: 'other' })).code).toBe('invalid_input');

    await form.inPage((w) => {
      w.page.set({ wait: 45_000, reply: new Promise((done) => (w.reply = done)) });
      w.service.calls$.subscribe((event) => (w.lastCall = event));
    });
    await form.begin({ name: 'Cy' });
    await form.save();
    await form.inPage((w) => w.agent.abort());
    await expect
      .poll(() => form.inPage((w) => w.lastCall))
      .toMatchObject({ outcome: 'ok', result: { status: 'handed_over' } });
    const late = await form.begin({}, 'get_outcome');
    await form.set({ reply: undefined });
    const next = await form.begin({ name: 'Di' });
    await form.save();
    expect(await next.answer).toEqual({ order: 3 });
    await form.inPage((w) => w.reply({ order: 2 }));
    expect(await late.answer).toEqual({ order: 2 });
  });

  test('no answer holds a secret that the form held at the submit', async ({ form, page }) => {
    await form.open(({ ToolError }) => ({
      model: { name: '', code: '' },
      action: async (page) => {
        const text = `Code ${page.m().code} was not accepted`;
        page.put('code', '');
        await new Promise((done) => setTimeout(done, 20));
        if (page.m().name === 'throw')
          throw new ToolError(text, { issues: [{ path: '', message: text }] });
        return page.m().name === 'return' ? { name: text } : page.respond({ notes: [text] });
      },
      template: `<input field="name" /><input id="code" autocomplete="one-time-code" field="code" />`,
    }));
    const redacted = 'Code [hidden] was not accepted';
    const answers = {
      respond: { notes: [redacted] },
      throw: { message: redacted, issues: [{ message: redacted }] },
      return: { code: 'submit_failed', issues: [{ path: 'name' }] },
    };
    for (const [name, expected] of Object.entries(answers)) {
      const { answer } = await form.begin({ name });
      await page.locator('#code').pressSequentially('482913');
      await form.save();
      expect(await answer).toMatchObject(expected);
      expect(JSON.stringify(await answer)).not.toContain('482913');
    }
  });

  test('a call belongs to one record, and waits for none that is loading', async ({ form }) => {
    await form.open((kit) => ({
      model: { name: '' },
      state: { providers: [kit.provideRouter([{ path: '**', children: [] }])] },
      attributes: 'toolRead="read" [toolBusy]="s().busy"',
      setUp: (page) => (page.router = kit.inject(kit.Router)),
      template: `<input field="name" (input)="s().follows && router.navigateByUrl('/c/2?q=' + $event.target.value)" />`,
    }));
    await form.inPage((w) => w.page.router.navigateByUrl('/c/1'));
    const first = await form.begin({ name: 'Ada' });
    await form.inPage((w) => w.page.router.navigateByUrl('/c/1#notes'));
    await expect(form.marked()).toHaveCount(2);
    await form.inPage((w) => w.page.router.navigateByUrl('/c/2'));
    await form.save();
    expect((await first.answer).code).toBe('cancelled');

    await form.set({ follows: true });
    const second = await form.begin({ name: 'Bob' });
    await expect(form.page).toHaveURL(/q=Bob/);
    await form.save();
    expect(await second.answer).toEqual(SUBMITTED);

    await form.set({ busy: true });
    expect((await form.call({ name: 'Cy' })).code).toBe('busy');
    expect((await form.call({}, 'read')).code).toBe('busy');
    expect(await form.model()).toEqual({ name: 'Bob' });
  });
});

forEachKind(
  (kind) => {
    test("a call that an interceptor holds never fills another record's form", async ({ form }) => {
      await form.open((kit) => ({
        model: { name: '' },
        state: {
          features: [
            kit.withToolInterceptors([
              async (call, next) => {
                await new Promise((done) => ((window as any).goOn = done));
                return next(call);
              },
            ]),
          ],
        },
        setUp: (page) => {
          page.other = page.form.controls
            ? new kit.FormGroup({ name: new kit.FormControl('Bob') })
            : kit.form(kit.signal({ name: 'Bob' }));
        },
        template: `<input field="name" />`,
      }));
      const answer = form.call({ name: 'Ada' });
      await form.page.waitForFunction('window.goOn');
      await form.inPage((w) => {
        w.page.form = w.page.other;
        w.page.set({});
        w.goOn();
      });
      expect((await answer).code, kind).toBe('cancelled');
      await expect(form.page.locator('input')).toHaveValue('Bob');
    });
  },
  { kinds: ['signal', 'reactive'] },
);

import { ALL_MODES, expect, type Form, forEachKind, SUBMITTED, test } from '../harness/fixture';

const openReviewed = (form: Form) =>
  form.open(() => ({
    model: { name: '', city: '' },
    fields: { name: { required: true } },
    state: { wait: 45_000 },
    attributes: `[toolWait]="s().wait" (submit)="log.submits.push($event.agentInvoked)"`,
    template: `<label>Name <input field="name" /></label><label>City <input field="city" /></label>
      <button>Save</button><button type="reset">Clear</button>`,
  }));

forEachKind(() => {
  test('returned errors give submit_failed, and an identical retry reaches the action', async ({
    form,
  }) => {
    await form.open(({ ToolError }) => ({
      model: { name: '', city: 'Leeds', kept: 'hush' },
      fields: { kept: { hints: { expose: false } } },
      attributes: 'toolautosubmit',
      action: async (page) => {
        const run = page.log.runs.length;
        if (run === 1)
          return { name: 'Taken', city: 'Closed', kept: 'Not hush', '': 'Kitchen is full' };
        if (run === 2) throw new Error('db password leaked');
        if (run === 3) throw new ToolError('Sold out.', { code: 'sold_out' });
        return undefined;
      },
      template: `<input field="name" /><input field="city" /><input field="kept" />`,
    }));
    expect(await form.call({ name: 'Ada' })).toMatchObject({
      code: 'submit_failed',
      issues: [
        { path: '', message: 'Kitchen is full' },
        { path: 'name', message: 'Taken' },
        { path: 'city', message: 'Closed' },
        { path: 'kept', message: 'the user must correct this' },
      ],
    });
    const thrown = await form.call({ name: 'Ada' });
    expect(thrown.code).toBe('failed');
    expect(JSON.stringify(thrown)).not.toContain('leaked');
    expect(await form.errors()).toEqual(['Error: db password leaked']);
    expect(await form.call({ name: 'Ada' })).toEqual({
      ok: false,
      isError: true,
      code: 'sold_out',
      message: 'Sold out.',
    });
    expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual(Array(4).fill({ name: 'Ada', city: 'Leeds', kept: 'hush' }));
  });

  test('the respondWith value is the answer, and never leaks into a later call', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { name: '' },
      attributes: 'toolautosubmit',
      action: (page) => {
        if (page.m().name !== 'quiet') page.respond({ order: page.log.runs.length });
        page.reset();
      },
      template: `<input field="name" />`,
    }));
    expect(await form.call({ name: 'Ada' })).toEqual({ order: 1 });
    await page.locator('input').fill('By hand');
    await form.save();
    expect(await form.call({ name: 'quiet' })).toEqual(SUBMITTED);
    expect(await form.runs()).toHaveLength(3);
    expect(await form.callEvents()).toEqual(['toolactivated', 'toolactivated']);
  });

  test('a call waits for a real click, which runs the action once, and tells of edits', async ({
    form,
    page,
  }) => {
    await openReviewed(form);
    const { answer } = await form.begin({ name: 'Ada', city: 'Leeds' });
    await expect(page.locator('form')).toHaveClass(/tool-form-active/);
    await expect(page.locator('form')).toHaveCSS('outline-style', 'dashed');
    await expect(page.locator('.tool-submit-active')).toHaveText('Save');
    await expect(page.locator('form')).toBeFocused();
    await expect(page.locator('#state')).toHaveText('registered true');

    await page.getByLabel('Name').clear();
    await form.save();
    expect(await form.runs()).toEqual([]);
    await expect(form.marked()).toHaveCount(2);
    await page.getByLabel('Name').pressSequentially('Grace');
    await form.save();

    expect(await answer).toEqual({ ...SUBMITTED, changedByUser: { name: 'Grace' } });
    expect(await form.runs()).toEqual([{ name: 'Grace', city: 'Leeds' }]);
    await expect(form.marked()).toHaveCount(0);
    await expect(page.locator('#state')).toHaveText('registered false');
    expect(await form.inPage((w) => w.page.log)).toMatchObject({
      submits: [true, true],
      outputs: [{ type: 'toolactivated', toolName: 'save' }],
    });
    expect(form.warnings).toEqual([]);
  });

  test('each way to call a review off ends it once, with one toolcancel', async ({
    form,
    page,
  }) => {
    await openReviewed(form);
    const ways = {
      'a reset button': () => page.getByRole('button', { name: 'Clear' }).click(),
      "the model's reset": () => form.inPage((w) => w.page.reset()),
      'cancel()': () => page.locator('#cancel').click(),
      abort: () => form.inPage((w) => w.agent.abort()),
      'a new name': async () => {
        await form.set({ name: 'other' });
        await form.set({ name: 'save' });
      },
      removal: () => form.set({ gone: true }),
    };
    for (const [way, callOff] of Object.entries(ways)) {
      await form.tools();
      await form.inPage((w) => [w.events.splice(0), w.page.log.outputs.splice(0)]);
      const { answer } = await form.begin({ name: 'Ada' });
      await callOff();
      expect(await answer, way).toEqual(
        way === 'abort' ? 'AbortError' : expect.objectContaining({ code: 'cancelled' }),
      );
      await expect(form.marked()).toHaveCount(0);
      await form.tools();
      expect(await form.callEvents(), way).toEqual(['toolactivated', 'toolcancel']);
      expect(await form.inPage((w) => w.page.log.outputs.length), way).toBe(2);
    }
    expect(await form.runs()).toEqual([]);
    expect(await form.tools()).toEqual([]);
  });

  test('a newer call replaces one that waits, unless its input is bad', async ({ form }) => {
    await openReviewed(form);
    const first = await form.begin({ name: 'Ada' });
    expect((await form.call({ nope: 1 })).code).toBe('invalid_input');
    const second = await form.begin({ name: 'Bob' });
    expect((await first.answer).code).toBe('cancelled');
    await form.save();
    expect(await second.answer).toEqual(SUBMITTED);
    expect(await form.callEvents()).toEqual(['toolactivated', 'toolcancel', 'toolactivated']);
  });

  test('the answer arrives when the action disables and then removes the form', async ({
    form,
  }) => {
    await form.open(() => ({
      model: { name: '' },
      state: { saving: false },
      action: async (page) => {
        page.set({ saving: true });
        await new Promise((done) => (page.finish = done));
        page.set({ gone: true });
        await new Promise((done) => setTimeout(done, 30));
        page.respond({ order: 7 });
      },
      template: `<fieldset [disabled]="s().saving"><input field="name" /></fieldset>`,
    }));
    const { answer } = await form.begin({ name: 'Ada' });
    await form.save();
    expect((await form.call({ name: 'Bob' })).code).toBe('busy');
    await form.page.locator('#cancel').click();
    await form.inPage((w) => w.page.finish());
    expect(await answer).toEqual({ order: 7 });
    expect(await form.callEvents()).toEqual(['toolactivated']);
  });

  test('when the user does not come, the agent is told, and the form stays filled and marked', async ({
    form,
    page,
  }) => {
    await openReviewed(form);
    for (const wait of [0, 50]) {
      await form.set({ wait });
      expect(await form.call({ name: 'Ada' })).toMatchObject({
        code: 'awaiting_user',
        message: expect.stringContaining('Do not call again'),
      });
    }
    await expect(page.getByLabel('Name')).toHaveValue('Ada');
    await expect(form.marked()).toHaveCount(2);
    await form.save();
    await expect(form.marked()).toHaveCount(0);
    expect(await form.runs()).toHaveLength(1);
    expect(await form.inPage((w) => w.page.log.submits)).toEqual([false]);
  });
}, ALL_MODES);

forEachKind(() => {
  test('async validators are waited for, and an endless one ends the call', async ({
    form,
    page,
  }) => {
    await page.clock.install();
    await form.open(() => ({
      model: { promo: '' },
      fields: {
        promo: {
          commit: 'blur',
          checkAsync: (code) =>
            new Promise(
              (done) =>
                code !== 'slow' &&
                setTimeout(done, 40, code === 'bad' ? 'Unknown code' : undefined),
            ),
        },
      },
      attributes: 'toolautosubmit',
      template: `<input field="promo" />`,
    }));
    expect(await form.call({ promo: 'bad' })).toMatchObject({
      code: 'invalid_form',
      issues: [{ path: 'promo', message: 'Unknown code' }],
    });
    const { answer } = await form.begin({ promo: 'slow' });
    expect((await form.call({ promo: 'good' })).code).toBe('busy');
    await page.clock.fastForward(10_000);
    expect(await answer).toMatchObject({
      code: 'invalid_form',
      issues: [{ path: 'promo', message: expect.stringContaining('still') }],
    });
    expect(await form.call({ promo: 'good' })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ promo: 'good' }]);
  });

  test('a filled form is scrolled into view', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '' },
      attributes: 'toolautosubmit style="margin-top: 300vh"',
      template: `<input field="name" />`,
    }));
    await form.call({ name: 'Ada' });
    await expect(page.locator('input')).toBeInViewport();
  });

  test('a disabled submit button makes toolautosubmit wait', async ({ form }) => {
    await form.open(() => ({
      model: { name: '' },
      state: { blocked: true },
      attributes: 'toolautosubmit',
      template: `<input field="name" /><button [disabled]="s().blocked">Save</button>`,
    }));
    const { answer } = await form.begin({ name: 'Ada' });
    await form.set({ blocked: false });
    expect(await form.runs()).toEqual([]);
    await form.save();
    expect(await answer).toEqual(SUBMITTED);
  });
});

test('an engine that fails to load is tried again', async ({ form, page }) => {
  await page.route('**/*-engine-*.js', (route) => route.abort());
  await form.open(() => ({
    model: { name: '' },
    attributes: 'toolautosubmit',
    template: `<input field="name" />`,
  }));
  await expect(page.locator('#state')).toHaveText('failed false');
  await page.unroute('**/*-engine-*.js');
  await expect(page.locator('#state')).toHaveText('registered false');
  expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
  expect((await form.errors()).length).toBeGreaterThan(0);
});

import { expect, forEachKind, SUBMITTED, test, WITH_LISTS } from '../harness/fixture';

forEachKind(() => {
  test("a cancelled or aborted call puts the user's text back, and leaves its other values", async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { to: '', text: '' },
      template: `<input field="to" /><textarea field="text"></textarea>`,
    }));
    await page.locator('textarea').fill('Mine');
    const cancelled = await form.begin({ to: 'Ada', text: 'Hi' });
    await page.locator('#cancel').click();
    expect(await cancelled.answer).toMatchObject({ code: 'cancelled', restored: ['text'] });
    expect(await form.model()).toEqual({ to: 'Ada', text: 'Mine' });

    await form.begin({ text: 'One' });
    await form.begin({ to: 'Bo' });
    await form.inPage((w) => w.agent.abort());
    await expect(page.locator('textarea')).toHaveValue('Mine');
    expect(await form.model()).toEqual({ to: 'Bo', text: 'Mine' });
  });

  test('a control that debounces keeps what the user types on, and what the next call sends', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { text: '' },
      attributes: 'toolWait="0"',
      template: `<app-slow field="text" />`,
    }));
    const box = page.locator('input');
    const answer = form.call({ text: 'Dear' });
    await expect(box).toHaveValue('Dear');
    await box.press('End');
    await box.pressSequentially(' Ada and Bo', { delay: 150 });
    await answer;
    await expect.poll(form.model).toEqual({ text: 'Dear Ada and Bo' });

    const aborted = form.call({ text: 'First' });
    await expect(box).toHaveValue('First');
    await form.inPage((w) => w.agent.abort());
    await aborted;
    await expect(box).toHaveValue('Dear Ada and Bo');
    expect((await form.call({ text: 'Second' })).code).toBe('awaiting_user');
    await page.waitForTimeout(1300);
    expect([await box.inputValue(), await form.model()]).toEqual(['Second', { text: 'Second' }]);
  });

  test('undo() leaves a field as pristine as it found it', async ({ form, page }) => {
    await form.open(() => ({
      model: { a: '', b: '' },
      state: { hasUndo: true },
      template: `<input id="a" field="a" /><input field="b" />`,
    }));
    const flags = () => form.inPage((w) => ['', 'a', 'b'].map((path) => w.page.flags(path).dirty));
    await form.begin({ b: 'x' });
    await page.locator('#undo').click();
    expect(await flags()).toEqual([false, false, false]);
    expect(await form.inPage((w) => w.page.flags('').touched)).toBe(false);

    await page.locator('#a').fill('Mine');
    await form.begin({ a: 'y', b: 'x' });
    await page.locator('#undo').click();
    expect(await flags()).toEqual([true, true, false]);
  });

  test('a limit that is computed from a hidden value holds, and is not named', async ({ form }) => {
    await form.open((kit) => ({
      model: { balance: 731, amount: 0 },
      fields: { amount: kit.kind === 'signal' ? {} : { max: 731 - 50 } },
      schema: (path) => kit.max(path.amount, ({ valueOf }) => valueOf(path.balance) - 50),
      template: `<input type="hidden" field="balance" /><input type="number" field="amount" />`,
    }));
    const answer = await form.call({ amount: 700 });
    expect(answer).toMatchObject({ code: 'invalid_form', issues: [{ path: 'amount' }] });
    expect(JSON.stringify([answer, await form.schema()])).not.toContain('681');
  });
});

forEachKind(() => {
  const order = () => ({
    model: { lines: [{ product: 'Tea', qty: 1 }] },
    fields: { lines: { hints: { item: () => ({ product: 'Default', qty: 1 }) } } },
    state: { hasUndo: true },
    setUp: (page) =>
      (page.drop = () =>
        page.form.get
          ? page.at('lines').removeAt(-1)
          : page.put('lines', page.get('lines').slice(0, -1))),
    template: `<div list="lines">@for (row of rows('lines'); track row; let i = $index) {
        <div row><input field="lines.{i}.product" /><input type="number" field="lines.{i}.qty" /></div> }</div>
      <button type="button" (click)="drop()">Drop</button><button>Save</button>`,
  });

  test('undo() leaves whole the row that the user has typed in', async ({ form, page }) => {
    await form.open(order);
    await form.begin({ lines: [{ qty: 2 }, { product: 'Figs' }] });
    await page.locator('[type=number]').last().fill('5');
    await page.locator('#undo').click();
    expect((await form.model()).lines).toEqual([
      { product: 'Tea', qty: 1 },
      { product: 'Figs', qty: 5 },
    ]);
  });

  test("a list that a call has overwritten is not called the user's", async ({ form, page }) => {
    await form.open(order);
    await form.begin({ lines: [{}, { product: 'Figs' }] });
    await page.getByRole('button', { name: 'Drop' }).click();
    const { answer } = await form.begin({ lines: [{ product: 'Jam' }] });
    await form.save();
    expect(await answer).toEqual(SUBMITTED);
  });
}, WITH_LISTS);

test("sending a value again after a server's error writes no other into the model", async ({
  form,
}) => {
  await form.open(() => ({
    model: { name: '' },
    attributes: 'toolautosubmit',
    template: `<input field="name" />`,
    action: (page) => (page.log.runs.length === 1 ? { name: 'Try again' } : undefined),
    setUp: (page) => {
      for (const write of ['set', 'update']) {
        const own = page.m[write];
        page.m[write] = (value) => (own(value), page.log.heard.push(page.m().name));
      }
    },
  }));
  expect((await form.call({ name: 'Ada' })).code).toBe('submit_failed');
  expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
  expect(await form.inPage((w) => [...new Set(w.page.log.heard)])).toEqual(['Ada']);
});

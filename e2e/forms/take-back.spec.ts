import { expect, forEachKind, SUBMITTED, test, WITH_LISTS } from '../harness/fixture';

forEachKind(() => {
  test("undo() takes back the agent's values, and leaves the user's", async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '', city: 'Leeds', note: '', age: 1 },
      fields: { age: { max: 9 } },
      template: `<input id="name" field="name" /><input id="city" field="city" />
        <input id="note" field="note" /><input id="age" type="number" field="age" />
        <button>Save</button><button type="button" (click)="tool.undo()">Undo</button>`,
    }));
    const undo = () => page.getByRole('button', { name: 'Undo' }).click();
    const filled = () =>
      page.locator('.tool-field-filled').evaluateAll((all) => all.map(({ id }) => id));
    await page.locator('#name').fill('Mine');
    expect((await form.call({ city: 'York', age: 20 })).code).toBe('invalid_form');
    await expect(form.marked()).toHaveCount(2);
    const { answer } = await form.begin({ name: 'Ada', city: 'Hull', note: 'Hi', age: 2 });
    await page.locator('#note').pressSequentially('!');
    await expect.poll(filled).toEqual(['name', 'city', 'age']);
    const note = await page.locator('#note').inputValue();

    await undo();
    expect((await answer).code).toBe('cancelled');
    expect(await form.model()).toEqual({ name: 'Mine', city: 'Leeds', note, age: 1 });
    await expect(page.locator('#name')).toHaveValue('Mine');
    await expect(form.marked()).toHaveCount(0);
    expect(await filled()).toEqual([]);

    await form.begin({ age: 4 });
    await page.locator('#cancel').click();
    await form.save();
    await undo();
    expect([(await form.model()).age, await filled()]).toEqual([4, []]);
  });

  test("options are awaited while they load, and the user's text stands meanwhile", async ({
    form,
    page,
  }) => {
    const asked = Promise.withResolvers<void>();
    const typed = Promise.withResolvers<void>();
    await page.route('**/regions', async (route) => {
      asked.resolve();
      await Promise.all([typed.promise, new Promise((done) => setTimeout(done, 1500))]);
      await route.fulfill({ json: ['Alsace'] });
    });
    await form.open((kit) => ({
      model: { country: 'uk', street: '', region: 'Kent' },
      state: { regions: ['Kent'] },
      attributes: 'toolautosubmit',
      setUp: (page) => {
        const http = kit.inject(kit.HttpClient);
        page.load = () => http.get('/regions').subscribe((regions) => page.set({ regions }));
      },
      template: `<select field="country" (change)="load()"><option>uk</option><option>fr</option></select>
        <input field="street" />
        <select field="region">@for (each of s().regions; track each) { <option [value]="each">{{ each }}</option> }</select>`,
    }));
    const answer = form.call({ country: 'fr', street: 'Elm 1', region: 'Alsace' });
    await asked.promise;
    await expect(page.locator('input')).toHaveValue('Elm 1');
    await page.locator('input').press('End');
    await page.keyboard.type(' flat 4');
    typed.resolve();
    expect(await answer).toEqual({ ...SUBMITTED, changedByUser: { street: 'Elm 1 flat 4' } });
    expect(await form.runs()).toEqual([
      { country: 'fr', street: 'Elm 1 flat 4', region: 'Alsace' },
    ]);
  });
});

forEachKind(() => {
  test("a call that fails puts the user's entries and rows back", async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '', note: '', lines: [{ qty: 1 }, { qty: 1 }] },
      fields: { 'lines.*.qty': { max: 9 } },
      attributes: 'toolautosubmit toolWait="0"',
      template: `<input field="name" /><input field="note" />
        <div list="lines">@for (row of rows('lines'); track row; let i = $index) {
          <div row><input type="number" field="lines.{i}.qty" /></div>
        }</div>`,
    }));
    for (const [index, text] of [
      [0, 'Mine'],
      [2, '2'],
      [3, '3'],
    ] as const) {
      await page.locator('input').nth(index).fill(text);
    }
    for (const attempt of ['first', 'second']) {
      const failed = await form.call({ name: 'Ada', note: 'Hi', lines: [{ qty: 20 }] });
      expect(failed, attempt).toMatchObject({
        code: 'invalid_form',
        message: expect.stringContaining('again'),
      });
      expect(failed.restored.sort(), attempt).toEqual(['lines', 'lines.0.qty', 'name']);
      expect(failed, attempt).not.toHaveProperty('changedByApp');
      expect(await form.model()).toMatchObject({
        name: 'Mine',
        note: 'Hi',
        lines: [{ qty: 2 }, { qty: 3 }],
      });
      await expect(page.locator('input').nth(3)).toHaveValue('3');
      await expect(form.marked()).toHaveCount(2);
    }
    expect((await form.call({ lines: [{ qty: 5 }] })).code).toBe('awaiting_user');
    expect(await form.runs()).toEqual([]);
    expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ name: 'Ada', note: 'Hi', lines: [{ qty: 5 }] }]);
  });

  test.describe('in rows that undo() brings back', () => {
    test.beforeEach(({ form }) =>
      form.open(() => ({
        model: { lines: [{ qty: 1 }, { qty: 1 }] },
        fields: { lines: { hints: { item: () => ({ qty: 1 }) } }, 'lines.*.qty': { max: 9 } },
        attributes: 'toolWait="0"',
        template: `<div list="lines">@for (row of rows('lines'); track row; let i = $index) {
            <div row><input type="number" field="lines.{i}.qty" /></div>
          }</div>
          <button>Save</button><button type="button" (click)="tool.undo()">Undo</button>`,
      })),
    );

    test("the user's entries are still the user's", async ({ form, page }) => {
      await page.locator('input').nth(1).fill('3');
      await form.call({ lines: [] });
      await page.getByRole('button', { name: 'Undo' }).click();
      expect(await form.call({ lines: [{ qty: 20 }, { qty: 4 }] })).toMatchObject({
        code: 'invalid_form',
        restored: ['lines.1.qty'],
      });
      await expect(page.locator('input').nth(1)).toHaveValue('3');
    });

    test("an earlier call's values are taken back too", async ({ form, page }) => {
      await page.locator('input').nth(1).fill('3');
      await form.call({ lines: [{}, { qty: 4 }] });
      await form.call({ lines: [] });
      await page.getByRole('button', { name: 'Undo' }).click();
      expect((await form.model()).lines).toEqual([{ qty: 1 }, { qty: 3 }]);
      await expect(page.locator('input').nth(1)).toHaveValue('3');
    });

    test("the user's typing keeps a row that an earlier call added", async ({ form, page }) => {
      await form.call({ lines: [{}, {}, {}] });
      await page.locator('input').nth(2).fill('3');
      await form.call({ lines: [] });
      await page.getByRole('button', { name: 'Undo' }).click();
      expect((await form.model()).lines).toEqual([{ qty: 1 }, { qty: 1 }, { qty: 3 }]);
    });
  });
}, WITH_LISTS);

forEachKind(
  () => {
    test("a call that fails puts the user's entries back", async ({ form, page }) => {
      await form.open(() => ({
        model: { name: '', qty: 1 },
        fields: { qty: { max: 9 } },
        template: `<input id="name" field="name" /><input type="number" field="qty" />`,
      }));
      await page.locator('#name').fill('Mine');
      expect(await form.call({ name: 'Ada', qty: 20 })).toMatchObject({
        code: 'invalid_form',
        restored: ['name'],
      });
      expect(await form.model()).toEqual({ name: 'Mine', qty: 20 });
      await expect(page.locator('#name')).toHaveValue('Mine');
    });
  },
  { kinds: ['template'] },
);

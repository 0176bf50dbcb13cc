import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

forEachKind(() => {
  test("respondWith?.() does not throw on a person's submit", async ({ form }) => {
    await form.open(() => ({
      model: { name: '' },
      attributes: `(submit)="$event.respondWith?.('x'); log.submits.push('went on')"`,
      template: `<input field="name" />`,
    }));
    await form.save();
    expect(await form.inPage((w) => w.page.log.submits)).toEqual(['went on']);
  });

  for (const place of ['note', 'chat']) {
    test(`typing in the ${place} goes on when a call arrives`, async ({ form, page }) => {
      await form.open(() => ({
        model: { name: '', note: '' },
        template: `<input field="name" /><input id="note" field="note" />`,
        page: `<form bound toolname="save" tooldescription="Saves."><slot /></form><input id="chat" />`,
      }));
      await page.locator(`#${place}`).pressSequentially('Ring');
      const { answer } = await form.begin({ name: 'Ada' });
      await page.keyboard.type(' twice at the door');
      await expect(page.locator(`#${place}`)).toHaveValue('Ring twice at the door');
      expect(await form.runs()).toEqual([]);
      await form.save();
      expect(await answer).toMatchObject(SUBMITTED);
    });
  }
});

forEachKind(() => {
  test('toolautosubmit holds while the user types or composes', async ({ form, page }) => {
    await page.clock.install();
    await form.open(() => ({
      model: { name: '', amount: '' },
      fields: { amount: { commit: 'blur' } },
      attributes: 'toolautosubmit',
      template: `<input field="name" /><input id="amount" field="amount" />`,
    }));
    await page.locator('#amount').pressSequentially('12');
    const typing = await form.begin({ name: 'Ada' });
    await page.keyboard.type('50');
    expect(await form.runs()).toEqual([]);
    await page.clock.fastForward(2000);
    expect(await typing.answer).toEqual({ ...SUBMITTED, changedByUser: { amount: '1250' } });

    const ime = await page.context().newCDPSession(page);
    await ime.send('Input.imeSetComposition', { text: 'えん', selectionStart: 2, selectionEnd: 2 });
    const composing = await form.begin({ name: 'Bob' });
    await page.clock.fastForward(11_000);
    await ime.send('Input.insertText', { text: '円' });
    await page.clock.fastForward(3000);
    expect(await form.runs()).toHaveLength(1);
    await page.keyboard.press('Enter');
    expect(await composing.answer).toMatchObject(SUBMITTED);
    expect(await form.runs()).toEqual([
      { name: 'Ada', amount: '1250' },
      { name: 'Bob', amount: '1250円' },
    ]);
  });

  test("the user's edits and the app's are told apart, and each is told once", async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { name: '', city: '', size: 's', note: '' },
      fields: { name: { required: true } },
      template: `<input field="name" /><input id="city" field="city" /><input field="note" />
        <mat-select field="size" (selectionChange)="put('note', 'Extra charge')">
          <mat-option value="s">Small</mat-option><mat-option value="l">Large</mat-option>
        </mat-select>`,
    }));
    expect((await form.call({ city: 'Leeds' })).code).toBe('invalid_form');
    await page.locator('#city').fill('York');
    expect(await form.call({})).toMatchObject({
      code: 'invalid_form',
      changedByUser: { city: 'York' },
    });
    const { answer } = await form.begin({ name: 'Ada' });
    await page.locator('mat-select').click();
    await page.getByRole('option', { name: 'Large' }).click();
    await form.inPage((w) => w.page.put('name', 'ADA'));
    await form.save();
    expect(await answer).toEqual({
      ...SUBMITTED,
      changedByUser: { size: 'l' },
      changedByApp: { name: 'ADA', note: 'Extra charge' },
    });
  });

  test('a call waits for an invalid field that only the user can fill', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '', pin: '' },
      fields: { pin: { required: true, hints: { expose: false } } },
      attributes: 'toolautosubmit toolWait="0"',
      template: `<input field="name" /><input id="pin" field="pin" />`,
    }));
    expect(await form.call({ name: 'Ada' })).toMatchObject({
      code: 'awaiting_user',
      issues: [{ path: 'pin' }],
    });
    await expect(page.locator('#pin')).toBeFocused();
    await page.keyboard.type('4711');
    await page.keyboard.press('Enter');
    expect(await form.call({}, 'get_outcome')).toMatchObject({ ok: true });
    expect(await form.runs()).toEqual([{ name: 'Ada', pin: '4711' }]);
  });

  test('typing counts as unsaved until it is submitted or reset', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '' },
      attributes: 'toolWait="0"',
      template: `<input field="name" />`,
    }));
    const isUnsaved = () => form.inPage((w) => w.kit.holdsUsersEntries());
    await form.call({ name: 'Ada' });
    expect(await isUnsaved()).toBe(false);
    for (const end of [
      () => form.save(),
      () => form.save(),
      () => form.inPage((w) => w.page.reset()),
    ]) {
      await page.locator('input').pressSequentially('x');
      expect(await isUnsaved()).toBe(true);
      await end();
      expect(await isUnsaved()).toBe(false);
    }
  });
});

forEachKind(
  () => {
    test("none of the browser's own form attributes is in the DOM", async ({ form, page }) => {
      const served = page.waitForResponse((response) => response.request().isNavigationRequest());
      await form.open(() => ({
        model: { name: '' },
        template: `<input field="name" />`,
        page: `<form bound toolname="save" tooldescription="Saves." toolautosubmit><slot /></form>`,
      }));
      for (const html of [await (await served).text(), await page.content()]) {
        expect(html).toContain('<form');
        expect(html).not.toMatch(/toolname|tooldescription|toolautosubmit/);
      }
      expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
    });
  },
  { modes: ['hydration'] },
);

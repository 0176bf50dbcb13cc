import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

forEachKind(() => {
  test('a form behind a modal of any kind, or hidden by CSS, is out of reach', async ({
    form,
    page,
  }) => {
    await form.open(({ MatDialog, Component }) => ({
      model: { amount: 10 },
      attributes: `toolautosubmit toolRead="read" [style.display]="s().display"`,
      setUp: (page) => {
        const Question = Component({ template: 'Confirm 10' })(class {});
        page.ask = () => (page.dialog = page.injector.get(MatDialog).open(Question));
      },
      template: `<input type="number" field="amount" /><dialog>Confirm 10</dialog>
        @if (s().aria) { <div role="dialog" aria-modal="true">Confirm 10</div> }
        @if (s().veil) { <div style="position: fixed; inset: 0; background: #0008; opacity: 0">Confirm 10</div> }`,
    }));
    const ways: [open: (w: any) => void, close: (w: any) => void][] = [
      [
        (w) => w.document.querySelector('dialog').showModal(),
        (w) => w.document.querySelector('dialog').close(),
      ],
      [(w) => void w.page.ask(), (w) => w.page.dialog.close()],
      [(w) => w.page.set({ aria: true }), (w) => w.page.set({ aria: false })],
      [(w) => w.page.set({ veil: true }), (w) => w.page.set({ veil: false })],
      [(w) => w.page.set({ display: 'none' }), (w) => w.page.set({ display: 'contents' })],
    ];
    for (const [open, close] of ways) {
      await form.inPage(open);
      await form.tools();
      expect((await form.call({ amount: 9000 })).code, `${open}`).toBe('not_writable');
      expect((await form.call({}, 'read')).code, `${open}`).toBe('not_writable');
      await form.inPage(close);
      await expect(page.locator('mat-dialog-container')).toHaveCount(0);
      await form.tools();
      expect(await form.call({}, 'read')).toEqual({ amount: 10 });
    }
    expect(await form.runs()).toEqual([]);
  });

  test('what CSS hides is not offered, unless a label stands in for it', async ({ form, page }) => {
    await form.open(() => ({
      model: {
        a: '',
        b: '',
        c: '',
        d: '',
        e: '',
        f: false,
        styled: false,
        over: false,
        folded: '',
      },
      attributes: 'toolautosubmit',
      template: `<label>Website <input style="display: none" field="a" /></label>
        <div style="position: absolute; left: -9999px"><input field="b" /></div>
        <input style="opacity: 0" field="c" /><div style="height: 0; overflow: hidden"><input field="d" /></div>
        <input [style.visibility]="s().shown ? null : 'hidden'" field="e" />
        <label style="display: none"><input type="checkbox" field="f" /> Trap</label>
        <label><input type="checkbox" style="display: none" field="styled" /> Styled</label>
        <input type="checkbox" style="opacity: 0" field="over" />
        <details><summary>More</summary><input id="folded" field="folded" /></details>`,
    }));
    expect(await form.keys()).toEqual(['styled', 'over', 'folded']);
    expect((await form.call({ a: 'spam' })).code).toBe('not_writable');
    await form.set({ shown: true });
    expect(await form.keys()).toEqual(['e', 'styled', 'over', 'folded']);
    expect(await form.call({ styled: true, folded: 'x' })).toEqual(SUBMITTED);
    await expect(page.locator('#folded')).toBeVisible();
    expect(await form.model()).toMatchObject({ a: '', styled: true, folded: 'x' });
  });

  test('a shown password stays a secret, from before the engine loads and after a new render', async ({
    form,
    page,
  }) => {
    let release!: () => void;
    const held = new Promise<void>((done) => (release = done));
    await page.route(/(signal|reactive)-engine/, (route) => held.then(() => route.continue()));
    const opened = form.open(() => ({
      model: { name: 'Ada', pw: 'hunter22', pin: '4711' },
      attributes: 'toolRead="read"',
      template: `<input field="name" /><input [type]="s().show ? 'text' : 'password'" field="pw" />
        @if (s().show) { <input field="pin" /> } @else { <input type="password" field="pin" /> }
        <button type="button" (click)="set({ show: true })">Show</button>`,
    }));
    await page.getByText('Show').click();
    await expect(page.locator('[type=password]')).toHaveCount(0);
    release();
    await opened;
    expect(await form.keys()).toEqual(['name']);
    await form.set({ gone: true });
    await form.set({ gone: false });
    await form.tools();
    expect(await form.call({}, 'read')).toEqual({ name: 'Ada' });
  });

  test('a limit that is a value which is not offered holds, and is not named', async ({ form }) => {
    await form.open(() => ({
      model: { pw: 'hunter22', again: '', balance: 731, amount: 0, tip: 0 },
      fields: { again: { pattern: /^hunter22$/ }, amount: { max: 731 }, tip: { max: 20 } },
      attributes: 'toolautosubmit',
      template: `<input type="password" field="pw" /><input field="again" /><input type="hidden" field="balance" />
        <input type="number" field="amount" /><input type="number" field="tip" />`,
    }));
    const answer = await form.call({ again: 'x', amount: 9000 });
    expect(answer).toMatchObject({
      code: 'invalid_form',
      issues: [{ path: 'again' }, { path: 'amount' }],
    });
    const schema = await form.schema();
    expect(JSON.stringify([schema, answer])).not.toMatch(/hunter22|731/);
    expect(schema.properties.tip.maximum).toBe(20);
  });
});

forEachKind(
  () => {
    test("with no agent, a validator's side effects are those of the user's values", async ({
      form,
      page,
    }) => {
      await form.open(() => ({
        model: { mail: '', again: '' },
        template: `<input id="mail" field="mail" /><input id="again" field="again" />@if (s().more) { <p>More</p> }`,
      }));
      await form.inPage(({ page }) =>
        page.at('mail').addValidators(({ value }) => {
          page.seen = value;
          page.at('again').setErrors(value === page.at('again').value ? null : { differ: true });
          return null;
        }),
      );
      await page.locator('#mail').fill('a@b.c');
      await page.locator('#again').fill('a@b.c');
      await form.set({ more: true });
      await form.save();
      expect(await form.runs()).toEqual([{ mail: 'a@b.c', again: 'a@b.c' }]);
      expect(await form.inPage((w) => w.page.seen)).toBe('a@b.c');
    });
  },
  { kinds: ['reactive', 'template'] },
);

import { expect, forEachKind, HANDED_OVER, SUBMITTED, test } from '../harness/fixture';

forEachKind((kind) => {
  test('toolautosubmit presses the save button and no other', async ({ form }) => {
    await form.open(() => {
      const button = (label, attributes = '') =>
        `<button ${attributes} (click)="log.submits.push('${label}')">${label}</button>`;
      const layouts = {
        disabled: button('Save', 'disabled') + button('Delete'),
        untypedFirst: button('Delete') + button('Save', 'type="submit"'),
        hidden: button('Approve', 'hidden') + button('Reject'),
        asksFirst: button('Save', 'disabled aria-haspopup="dialog"') + button('Delete'),
        wizard: button('Next', 'type="button"'),
        marked: button('Delete') + button('Save', 'type="submit" toolSubmit'),
        typedFirst: button('Save', 'type="submit"') + button('Delete'),
        resetOnly: button('Clear', 'type="reset"'),
      };
      return {
        model: { name: '', city: '' },
        attributes: 'toolautosubmit toolWait="0"',
        template: `<input field="name" /><input field="city" />${Object.entries(layouts)
          .map(([name, html]) => `@if (s().layout === '${name}') { ${html} }`)
          .join('')}`,
      };
    });
    const pressed = () => form.inPage((w) => w.page.log.submits.splice(0));
    for (const layout of ['disabled', 'untypedFirst', 'hidden', 'asksFirst', 'wizard']) {
      await form.set({ layout });
      expect((await form.call({ name: layout })).code, layout).toBe('awaiting_user');
      expect([await pressed(), await form.runs()], layout).toEqual([[], []]);
    }
    expect(new Set(form.warnings.map((text) => text.includes('toolSubmit')))).toEqual(
      new Set([true]),
    );
    for (const layout of ['marked', 'typedFirst', 'resetOnly']) {
      await form.set({ layout });
      expect(await form.call({ name: layout }), layout).toEqual(SUBMITTED);
      expect(await pressed(), layout).toEqual(layout === 'resetOnly' ? [] : ['Save']);
    }
    expect(await form.runs()).toHaveLength(3);
  });

  test('toolSubmit may name several tools', async ({ form }) => {
    await form.open(() => ({
      model: { name: '' },
      noSubmission: true,
      template: '',
      page: `<form bare toolname="save" tooldescription="Saves." toolautosubmit><input field="name" /></form>
        <button toolSubmit="save_other" (click)="log.submits.push('Other')">Other</button>
        <button toolSubmit="first save last" (click)="log.submits.push('Both')">Both</button>`,
    }));
    expect((await form.call({ name: 'Ada' })).ok).toBe(true);
    expect(await form.inPage((w) => w.page.log.submits)).toEqual(['Both']);
  });

  test("a dialog that saves from a button's click is served with toolSubmit", async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { name: '' },
      noSubmission: true,
      template: '',
      page: `@if (!s().gone) { <div role="dialog">
        <form bare toolname="save" tooldescription="Saves." [toolautosubmit]="s().auto" [toolWait]="s().wait">
          <input field="name" />
        </form>
        <button (click)="set({ gone: true })">Discard</button>
        <button [attr.toolSubmit]="s().mark" (click)="act(); set({ gone: true })">Save</button>
      </div> }`,
    }));
    const reopen = async (state: object) => {
      await form.set({ gone: false, auto: false, wait: 45_000, mark: null, ...state });
      await form.tools();
    };
    const review = async (label: string) => {
      const { answer } = await form.begin({ name: 'Ada' });
      await page.getByRole('button', { name: label }).click();
      return answer;
    };

    await reopen({ auto: true, wait: 0 });
    expect((await form.call({ name: 'Ada' })).code).toBe('awaiting_user');
    await reopen({});
    const unknown = await review('Save');
    expect(unknown).toMatchObject({
      code: 'outcome_unknown',
      pressed: 'Save',
      page: { messages: [] },
    });
    expect(unknown.message).not.toContain('not submitted');
    expect(form.warnings.join()).toContain('toolSubmit');
    expect(await form.runs()).toHaveLength(1);

    await reopen({ mark: 'save' });
    expect(await review('Discard')).toMatchObject({ code: 'cancelled', pressed: 'Discard' });
    await reopen({ mark: 'save' });
    expect(await review('Save')).toEqual(HANDED_OVER);
    await reopen({ mark: 'save', auto: true });
    expect(await form.call({ name: 'Bob' })).toEqual(HANDED_OVER);
    expect(await form.runs()).toEqual([{ name: 'Ada' }, { name: 'Ada' }, { name: 'Bob' }]);
  });

  test('an answer names any other button that the user pressed', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '' },
      state: { wait: 45_000 },
      attributes: '[toolWait]="s().wait"',
      template: `<input field="name" />@if (!s().plain) {
          <button type="submit">Save</button><button>Publish</button>
          <button type="button" (click)="reset()">Discard</button>
        } @else { <button type="button" (click)="act()">Keep</button> }`,
    }));
    const press = (name: string) => page.getByRole('button', { name }).click();
    const published = await form.begin({ name: 'Ada' });
    await press('Publish');
    expect(await published.answer).toEqual({ ...SUBMITTED, pressed: 'Publish' });
    const discarded = await form.begin({ name: 'Bob' });
    await press('Discard');
    expect(await discarded.answer).toMatchObject({ code: 'cancelled', pressed: 'Discard' });

    await form.set({ plain: true, wait: 0 });
    await form.call({ name: 'Cy' });
    await press('Keep');
    const waiting = await form.call({}, 'get_outcome');
    expect(waiting).toMatchObject({ code: 'awaiting_user', pressed: 'Keep' });
    expect(waiting.message).not.toContain('not submitted');
  });

  test('a form that is out of reach is no rival for its name', async ({ form }) => {
    await form.open(() => ({
      model: { name: '' },
      state: { shown: 1 },
      template: `<input field="name" />`,
      page: [1, 2]
        .map(
          (n) => `<form bound toolname="save" tooldescription="Saves." toolautosubmit
          [hidden]="s().shown !== ${n}" (submit)="log.submits.push(${n})"><slot /></form>`,
        )
        .join(''),
    }));
    for (const shown of [1, 2]) {
      await form.set({ shown });
      await form.tools();
      expect(await form.call({ name: `Ada ${shown}` })).toEqual(SUBMITTED);
    }
    expect(await form.inPage((w) => w.page.log.submits)).toEqual([1, 2]);
  });

  if (kind !== 'signal') return;
  test('a submit that nothing hears loads no page, and is no success', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '', kept: 'hush' },
      fields: { kept: { hints: { expose: false } } },
      template: `<input field="name" /><input field="kept" />`,
      page: `<form [toolForm]="form" toolname="save" tooldescription="Saves." toolautosubmit toolWait="50"><slot /></form>`,
    }));
    expect((await form.call({ name: 'Ada' })).code).toBe('awaiting_user');
    expect(page.url()).not.toContain('?');
    expect(await form.model()).toEqual({ name: 'Ada', kept: 'hush' });
  });
});

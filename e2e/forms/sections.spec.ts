import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

forEachKind(() => {
  test('fields in plain ARIA tabs are offered, and a fill opens their tabs', async ({
    form,
    page,
  }) => {
    await form.open(() => {
      const tab = (n, more = '') => `<button type="button" role="tab" aria-controls="p${n}" ${more}
        [attr.aria-selected]="s().tab === ${n}" (click)="set({ tab: ${n} }); log.heard.push(${n})">Tab ${n}</button>`;
      const panel = (n, html) => `<div id="p${n}" [hidden]="s().tab !== ${n}">${html}</div>`;
      return {
        model: { name: '', city: '', trap: 'hush', shut: 'hush' },
        state: { tab: 1 },
        attributes: 'toolautosubmit toolRead="read"',
        template: `${tab(1)}${tab(2)}${tab(3, 'disabled')}${panel(1, '<input field="name" /><button>Save</button>')}
          ${panel(2, '<input field="city" /><input field="trap" style="display: none" />')}${panel(3, '<input field="shut" />')}`,
      };
    });
    expect(await form.call({}, 'read')).toEqual({ name: '', city: '' });
    expect(await form.inPage((w) => w.page.log.heard)).toEqual([]);
    expect((await form.call({ shut: 'x' })).code).toBe('not_writable');
    expect(await form.call({ city: 'Lyon', name: 'Ada' })).toEqual(SUBMITTED);
    expect(await form.inPage((w) => w.page.log.heard)).toEqual([2, 1]);
    expect(await form.runs()).toMatchObject([{ name: 'Ada', city: 'Lyon' }]);
    await expect(page.getByText('Save')).toBeVisible();
  });

  test('a field that appears once its panel opens is named as left to fill', async ({
    form,
    page,
  }) => {
    await form.open(() => {
      const panel = (
        n,
        html,
      ) => `<button type="button" aria-controls="p${n}" [attr.aria-expanded]="s().open === ${n}"
        (click)="set({ open: ${n} })">Panel ${n}</button><div id="p${n}">@if (s().open === ${n}) { ${html} }</div>`;
      return {
        model: { name: '', city: 'Oslo', zip: '' },
        state: { open: 1 },
        attributes: 'toolautosubmit toolRead="read"',
        template: `${panel(1, '<input field="name" />')}${panel(2, '<input field="city" /><input field="zip" />')}
          ${panel(3, 'Only words')}<button>Save</button>`,
      };
    });
    expect(await form.schema()).toMatchObject({
      description: expect.stringContaining('Panel 2, Panel 3'),
    });
    expect(await form.call({ name: 'Ada', zip: '69' })).toMatchObject({
      code: 'incomplete',
      issues: [{ path: 'city', message: 'is left to fill' }],
    });
    expect(await form.runs()).toEqual([]);
    expect((await form.keys()).sort()).toEqual(['city', 'name', 'zip']);
    expect(await form.call({}, 'read')).toMatchObject({ name: 'Ada', city: 'Oslo', zip: '69' });

    expect(await form.call({ city: 'Lyon', name: 'Grace' })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ name: 'Grace', city: 'Lyon', zip: '69' }]);
    await expect(page.locator('input')).not.toHaveCount(0);
  });

  test('a wizard is passed by its toolNext button, while each step is valid', async ({ form }) => {
    await form.open(() => ({
      model: { name: '', city: '' },
      fields: { name: { required: true } },
      state: { step: 1 },
      attributes: 'toolautosubmit',
      template: `@if (s().step === 1) {
          <input field="name" /><button type="button" toolNext [disabled]="!m().name" (click)="set({ step: 2 })">Next</button>
        } @else { <input field="city" /><button>Save</button> }`,
    }));
    expect(await form.call({ city: 'Lyon' })).toMatchObject({
      code: 'invalid_form',
      issues: [{ path: 'name' }],
    });
    expect(await form.call({ name: 'Ada', city: 'Lyon' })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ name: 'Ada', city: 'Lyon' }]);
  });
});

test('a tab that asks the user first is named with its dialog', async ({ form }) => {
  await form.open(() => ({
    model: { name: '' },
    page: `<form bound toolname="save" tooldescription="Saves." toolautosubmit><slot /></form><dialog aria-label="Unsaved changes"><button type="button">Leave</button></dialog>`,
    template: `<button type="button" role="tab" aria-selected="false" onclick="document.querySelector('dialog').showModal()">More</button>
      <input field="name" /><button>Save</button>`,
  }));
  expect(await form.call({ name: 'Ada' })).toMatchObject({
    code: 'not_writable',
    page: { dialog: { title: 'Unsaved changes', buttons: ['Leave'] } },
  });
  expect(await form.runs()).toEqual([]);
});

forEachKind(() => {
  test('fields stay offered once their panel has faded out', async ({ form }) => {
    await form.open(() => {
      const tab = (n) => `<button type="button" role="tab" [attr.aria-selected]="s().tab === ${n}"
        [attr.aria-controls]="s().tab === ${n} ? 'p${n}' : null">Tab ${n}</button>`;
      const panel = (n, html) =>
        `@if (s().tab === ${n} || s().fading === ${n}) { <div id="p${n}" [hidden]="s().tab !== ${n}">${html}</div> }`;
      return {
        model: { name: '', city: '' },
        state: { tab: 1 },
        template: `${tab(1)}${tab(2)}${panel(1, '<input field="name" />')}${panel(2, '<input field="city" />')}<button>Save</button>`,
      };
    });
    await form.tools();
    await form.set({ tab: 2, fading: 1 });
    expect((await form.keys()).sort()).toEqual(['city', 'name']);
    await form.set({ fading: 0 });
    expect((await form.keys()).sort()).toEqual(['city', 'name']);
  });
});

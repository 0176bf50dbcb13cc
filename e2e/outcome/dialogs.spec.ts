import { expect, type Form, test } from './support/fixture';

/** A button and a form that run the steps in `s().steps`. A dialog goes on only at its first button. */
async function openAsking(form: Form) {
  await form.open((kit) => {
    const Dialog = kit.component(
      `<h2 mat-dialog-title>{{ title }}</h2><p>The wage is 900.</p><input aria-label="Why" />
        @for (label of buttons; track label) { <button [mat-dialog-close]="$first">{{ label }}</button> }`,
      (self) => Object.assign(self, (window as any).asked),
    );
    return {
      model: { name: '' },
      template: `<input field="name" />`,
      action: (page) => void page.run(),
      setUp: (page) => {
        const [dialogs, send] = [kit.inject(kit.MatDialog), kit.injectSend()];
        const first = (stream) => new Promise((next) => stream.subscribe({ next, error: next }));
        page.show = (title, ...buttons) => {
          (window as any).asked = { title, buttons };
          return first((page.dialog = dialogs.open(Dialog)).afterClosed());
        };
        const steps = {
          query: async () => Boolean(await first(send('good', {}, 'rows'))),
          save: async (name) => Boolean(await first(send(name))),
          confirm: () => confirm('Sure?'),
          confirmThenQuery: () => (confirm('Sure?'), steps.query()),
          showThenQuery: async (...args) => (await page.show(...args), steps.query()),
          prompt: () => prompt('Why?'),
          alert: (text) => (alert(text), true),
          show: page.show,
        };
        page.run = async () => {
          for (const [name, ...args] of page.s().steps) if (!(await steps[name](...args))) return;
        };
      },
      page: `<button toolname="press" tooldescription="Runs." (click)="run()">Run</button>
        <button (click)="show('Help', 'More', 'Close')">Help</button>`,
    };
  });
  return async (...steps: string[][]) => {
    await form.set({ steps });
    return form.call({}, 'press');
  };
}

const outcome = (form: Form) => form.call({}, 'get_outcome');
const button = (form: Form, name: string) => form.page.getByRole('button', { name, exact: true });
const toolNames = async (form: Form) => (await form.tools()).map(({ name }) => name);
const SURE = ['show', 'Sure?', 'Yes', 'No'];

test("the user's no is no success, whatever query goes with it", async ({ form, page }) => {
  const press = await openAsking(form);
  page.on('dialog', (dialog) => dialog.dismiss());
  expect((await press(['query'], ['confirm'], ['save', 'good'])).ok).toBe(false);
  expect((await press(['confirmThenQuery'])).ok).toBe(false);
  expect((await press(['prompt'], ['save', 'good'])).code).toBe('declined');

  await press(['query'], SURE, ['save', 'good']);
  await page.keyboard.press('Escape');
  expect((await outcome(form)).ok).toBe(false);
  await press(['query'], SURE, ['save', 'good']);
  await button(form, 'No').click();
  expect(await outcome(form)).toEqual({ ok: true, pressed: 'No', page: expect.anything() });
});

test('a list that loads again after Cancel is no accepted write', async ({ form }) => {
  const press = await openAsking(form);
  await press(['showThenQuery', 'Sure?', 'Yes', 'Cancel']);
  await button(form, 'Cancel').click();
  expect(await outcome(form)).toEqual({ ok: true, pressed: 'Cancel', page: expect.anything() });
});

test('a notice that follows a save takes nothing from it, however it goes', async ({
  form,
  page,
}) => {
  const press = await openAsking(form);
  await press(['save', 'good'], ['show', 'Saved', 'OK']);
  await page.keyboard.press('Escape');
  expect(await outcome(form)).toMatchObject({ ok: true, accepted: true });
  await press(['save', 'good'], ['show', 'Saved', 'View', 'Close']);
  await form.inPage((w) => w.page.dialog.close());
  expect(await outcome(form)).toMatchObject({ ok: true, accepted: true });
});

test('what follows the answer of the user is told', async ({ form, page }) => {
  const press = await openAsking(form);
  await press(['show', 'Not allowed', 'OK']);
  await button(form, 'OK').click();
  expect(await outcome(form)).toMatchObject({
    pressed: 'OK',
    message: expect.stringContaining('no save was seen'),
    page: { dialog: { title: 'Not allowed', closed: true } },
  });

  page.on('dialog', (dialog) => dialog.accept());
  await press(SURE, ['alert', 'It is in use']);
  await button(form, 'Yes').click();
  expect(await outcome(form)).toMatchObject({
    pressed: 'Yes',
    page: { messages: ['It is in use'] },
  });

  await press(SURE, ['show', 'Really?', 'Do it', 'Stop'], ['show', 'Not allowed', 'OK']);
  const second = outcome(form);
  await button(form, 'Yes').click();
  expect(await second).toMatchObject({
    code: 'awaiting_user',
    page: { dialog: { title: 'Really?' } },
  });
  await button(form, 'Do it').click();
  const last = await outcome(form);
  expect(last).toMatchObject({
    pressed: 'Do it',
    page: { dialog: { title: 'Not allowed', buttons: ['OK'] } },
  });
  expect(JSON.stringify(last)).not.toContain('wage');
});

test("a dialog that the user opens during a slow press is not the press's", async ({
  form,
  page,
}) => {
  const press = await openAsking(form);
  const sent = page.waitForRequest('**/api/**');
  const answer = press(['save', 'good 1500ms']);
  await sent;
  await button(form, 'Help').click();
  expect(await answer).toEqual({
    ok: true,
    status: 'pressed',
    accepted: true,
    page: { url: page.url(), title: '', messages: [] },
  });
  expect(await toolNames(form)).toEqual(['press']);
});

test('close_dialog is a way out of a dialog, unless the user has typed in it', async ({
  form,
  page,
  stored,
}) => {
  const press = await openAsking(form);
  const asked = await press(['show', 'Order 7', 'Refund', 'Close'], ['save', 'good']);
  expect(asked.code).toBe('awaiting_user');
  expect(await toolNames(form)).toContain('close_dialog');
  expect(await form.call({}, 'close_dialog')).toMatchObject({ ok: true });
  expect((await outcome(form)).code).toBe('cancelled');
  expect(await toolNames(form)).toEqual(['get_outcome', 'press']);

  await press(['show', 'Order 7', 'Refund', 'Close'], ['save', 'good']);
  await page.getByLabel('Why').pressSequentially('Broken');
  expect((await form.call({}, 'close_dialog')).code).toBe('busy');
  await expect(page.getByLabel('Why')).toHaveValue('Broken');
  expect(stored).toEqual([]);
});

test('close_dialog closes a native dialog with a record, and says so of one that stays', async ({
  form,
}) => {
  await form.open(() => ({
    model: {},
    template: '',
    page: `<button toolname="view" tooldescription="Shows." (click)="record.showModal()">View</button>
      <dialog #record aria-label="Order 7" [attr.closedby]="s().closedBy">
        <p toolText toolname="read" tooldescription="Reads.">Two pizzas</p></dialog>`,
  }));
  expect((await form.call({}, 'view')).page.dialog).toMatchObject({ title: 'Order 7' });
  await form.set({ closedBy: 'none' });
  expect((await form.call({}, 'close_dialog')).code).toBe('not_writable');
  await form.set({ closedBy: null });
  expect((await form.call({}, 'close_dialog')).ok).toBe(true);
  expect(await toolNames(form)).not.toContain('close_dialog');
});

test('a save that starts when a dialog has faded is waited for, and so is the fading', async ({
  form,
}) => {
  await form.open((kit) => ({
    model: { name: '' },
    template: `<input field="name" />`,
    state: { isOpen: true },
    setUp: (page) => {
      kit.appOf(page);
      page.fade = async (panel) => {
        await panel.animate({ opacity: 0 }, 300).finished;
        page.set({ isOpen: false });
        page.store(page.m().name);
      };
    },
    page: `@if (s().isOpen) { <div role="dialog" aria-modal="true"><div #panel>
      <form bare toolname="save" tooldescription="Saves." toolautosubmit (submit)="fade(panel)"><slot /></form></div></div> }`,
  }));
  expect(await form.call({ name: 'broken' })).toMatchObject({
    code: 'request_failed',
    status: 500,
  });
});

test('an autosave is not applied while a dialog asks about it', async ({ form }) => {
  await form.open(() => ({
    model: { name: '' },
    template: `<input field="name" (input)="sure.showModal()" />`,
    page: `<form bare toolname="save" tooldescription="Saves." toolAutosave toolRead="read"><slot /></form>
      <dialog #sure aria-label="Sure?"><button (click)="sure.close()">Yes</button><button (click)="sure.close()">No</button></dialog>`,
  }));
  expect((await form.call({ name: 'Ada' })).code).toBe('awaiting_user');
  await button(form, 'No').click();
  expect(await outcome(form)).toMatchObject({ pressed: 'No' });
  expect(await form.call({}, 'read')).toEqual({ name: 'Ada', $unsaved: ['name'] });
});

test.describe("a Signal Form's action", () => {
  test.use({ kind: 'signal' });

  test('that saves is a success, however its dialog goes', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '' },
      attributes: 'toolautosubmit',
      template: `<input field="name" />`,
      action: async (page) => {
        await fetch('/api/rest/save', { method: 'POST', body: JSON.stringify(page.m()) });
        const dialog = document.body.appendChild(document.createElement('dialog'));
        dialog.innerHTML = '<h2>Saved</h2><button>View</button><button>Close</button>';
        dialog.showModal();
        page.dialog = dialog;
      },
    }));
    const ways = [
      () => page.keyboard.press('Escape'),
      () => form.inPage((w) => w.page.dialog.close()),
    ];
    for (const close of ways) {
      expect((await form.call({ name: 'good' })).code).toBe('awaiting_user');
      await close();
      expect(await outcome(form)).toEqual({ ok: true, status: 'submitted' });
    }
  });
});

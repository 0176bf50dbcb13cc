import { expect, type Form, test } from '../harness/fixture';

test.use({ kind: 'reactive' });

/** Two rows with an ARIA menu each. Delete asks in a native dialog. */
async function open(form: Form) {
  await form.api(({ path }) => ({ status: path.endsWith('Bo') ? 409 : 200, ms: 100 }));
  await form.open(() => ({
    model: {},
    template: '',
    setUp: (page) => (page.remove = () => fetch(`/api/${page.s().asked}`, { method: 'DELETE' })),
    page: `@for (name of ['Ada', 'Bo']; track name) {
        <button toolname="more" tooldescription="A person's menu." toolMenu [toolItem]="name" aria-haspopup="menu"
          [attr.aria-expanded]="s().open === name" (click)="set({ open: s().open === name ? null : name })">More</button>
        @if (s().open === name) { <div role="menu" (click)="set({ open: null })">
          <button role="menuitem" (click)="log.heard.push('edit ' + name)">Edit</button>
          <button role="menuitem" toolConfirm="Archive {{ name }}?" (click)="log.heard.push('archive ' + name)">Archive</button>
          <button role="menuitem" (click)="set({ asked: name }); sure.showModal()">Delete</button>
          <button role="menuitem" aria-disabled="true">Merge</button>
          <button role="menuitem" toolIgnore>Impersonate</button></div> }
      }
      <dialog #sure><h2>Delete this?</h2><p>The wage is 900.</p>
        <button (click)="sure.close()">Keep</button><button (click)="sure.close(); remove()">Yes</button></dialog>`,
  }));
  await form.tools();
}

test('toolMenu lists and presses what a person could, and closes the menu', async ({
  form,
  page,
}) => {
  await open(form);
  const heard = () => form.inPage((w) => w.page.log.heard);
  expect(await form.call({ item: 'Bo' }, 'more')).toEqual({
    ok: true,
    actions: ['Edit', 'Archive', 'Delete'],
  });
  await expect(page.getByRole('menu')).toHaveCount(0);
  for (const action of ['Merge', 'Impersonate']) {
    expect(await form.call({ item: 'Bo', action }, 'more')).toMatchObject({
      code: 'invalid_input',
    });
  }
  expect(await form.call({ item: 'Bo', action: 'EDIT' }, 'more')).toMatchObject({ ok: true });

  const archiving = form.call({ item: 'Ada', action: 'Archive' }, 'more');
  await expect(page.getByText('Archive Ada?')).toBeVisible();
  expect(await heard()).toEqual(['edit Bo']);
  await page.locator('[data-tool-confirm]').getByText('Yes').click();
  expect(await archiving).toMatchObject({ ok: true });
  expect(await heard()).toEqual(['edit Bo', 'archive Ada']);
  await expect(page.getByRole('menu')).toHaveCount(0);
});

const ANSWERS = [
  ['Ada', 'Yes', { ok: true, pressed: 'Yes' }],
  ['Ada', 'Keep', { ok: true, pressed: 'Keep' }],
  ['Bo', 'Yes', { code: 'request_failed', status: 409 }],
  ['Ada', 'Escape', { code: 'declined' }],
] as const;

test("the user answers the app's own dialog, and the agent learns what came of it", async ({
  form,
  page,
}) => {
  await open(form);
  for (const [item, choice, outcome] of ANSWERS) {
    const asked = await form.call({ item, action: 'Delete' }, 'more');
    expect(asked).toMatchObject({
      code: 'awaiting_user',
      page: { dialog: { title: 'Delete this?', buttons: ['Keep', 'Yes'] } },
    });
    expect(JSON.stringify(asked)).not.toContain('900');
    expect(await form.call({ item, action: 'Edit' }, 'more')).toMatchObject({
      code: 'not_writable',
    });
    await (choice === 'Escape'
      ? page.keyboard.press(choice)
      : page.getByText(choice, { exact: true }).click());
    expect(await form.call({ id: asked.id }, 'get_outcome')).toMatchObject(outcome);
  }
  expect(form.answered).toEqual(['/api/Ada', '/api/Bo']);
});

test("a bare toolConfirm on a menu's button names the entry", async ({ form, page }) => {
  await form.open(() => ({
    model: {},
    template: '',
    page: `<button toolname="more" tooldescription="A menu." toolMenu toolConfirm aria-haspopup="menu" (click)="set({ open: !s().open })">…</button>
      @if (s().open) { <div role="menu"><button role="menuitem" (click)="log.heard.push('emptied')">Empty the bin</button></div> }`,
  }));
  await form.tools();
  const answer = form.call({ action: 'empty the bin' }, 'more');
  const question = page.locator('[data-tool-confirm]', { hasText: 'Press "Empty the bin"?' });
  await question.getByText('No', { exact: true }).click();
  expect(await answer).toMatchObject({ code: 'declined' });
  expect(await form.inPage((w) => w.page.log.heard)).toEqual([]);
});

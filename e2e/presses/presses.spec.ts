import { expect, type Form, SUBMITTED, test } from '../harness/fixture';

const heard = (form: Form) => form.inPage((w) => w.page.log.heard);
const reply = (form: Form, question: string, label: 'Yes' | 'No') =>
  form.page
    .locator('[data-tool-confirm]', { hasText: question })
    .getByRole('button', { name: label })
    .click();

test("toolConfirm holds for a form's tab, checkbox and save button", async ({ form }) => {
  await form.open(() => ({
    model: { isPublic: false },
    attributes: 'toolautosubmit',
    template: `<button type="button" toolConfirm aria-controls="more" [attr.aria-expanded]="!!s().open" (click)="set({ open: true })">More</button>
      <div id="more" [hidden]="!s().open"><input type="checkbox" field="isPublic" toolConfirm="Publish?" /></div>
      <button toolConfirm="Save it?">Save</button>`,
  }));
  for (const last of ['No', 'Yes'] as const) {
    const answer = form.call({ isPublic: true });
    if (last === 'No') {
      await reply(form, 'Press "More"?', 'Yes');
      await reply(form, 'Publish?', 'Yes');
    }
    await reply(form, 'Save it?', last);
    expect(await answer).toMatchObject(last === 'Yes' ? SUBMITTED : { code: 'declined' });
  }
  expect(await form.runs()).toEqual([{ isPublic: true }]);
});

test('a button tool on a cell ticks its box, and refuses several controls', async ({
  form,
  page,
}) => {
  await form.open(() => ({
    model: {},
    template: '',
    page: `<table><tr>
      <td toolButton toolname="pick" tooldescription="Picks." (click)="$event.stopPropagation()"><input type="checkbox" /></td>
      <td toolButton toolname="act" tooldescription="Acts."><button>Edit</button><button>Delete</button></td></tr></table>`,
  }));
  await form.tools();
  expect(await form.call({}, 'pick')).toMatchObject({ status: 'pressed' });
  await expect(page.getByRole('checkbox')).toBeChecked();
  expect(await form.call({}, 'act')).toMatchObject({ code: 'not_writable' });
});

test('toolSubmitLabel names the button in its own dialog', async ({ form }) => {
  await form.open(() => ({
    model: { name: '' },
    template: '<input field="name" /><button type="button">Help</button>',
    page: `<button (click)="log.heard.push('page')">确定</button>
      <div role="dialog"><form bare toolname="save" tooldescription="Saves." toolautosubmit toolSubmitLabel="确定"><slot /></form>
        <button (click)="log.heard.push('cancel')">取 消</button><button (click)="log.heard.push(m().name)">确 定</button></div>`,
  }));
  await form.tools();
  expect(await form.call({ name: 'Ada' })).toMatchObject({ ok: true });
  expect(await heard(form)).toEqual(['Ada']);
});

test.describe('Enter in a filter', () => {
  const open = async (form: Form, box: string) => {
    await form.open(
      `() => ({
        model: {},
        template: '',
        page: \`<div toolFilter="list"><input name="q" #q ${box} /></div>
          <table toolname="list" tooldescription="Lists."><tr><th>Name</th></tr><tr><td>Ada</td></tr></table>\`,
      })` as any,
    );
    await expect.poll(async () => (await form.schema('list')).properties).toHaveProperty('filter');
  };
  const ENTER = '(keydown.enter)="log.heard.push(q.value)"';

  for (const mark of ['type="search"', 'toolSubmit']) {
    test(`goes to a box with ${mark}`, async ({ form }) => {
      await open(form, `${mark} ${ENTER}`);
      expect(await form.call({ filter: { q: 'Ada' } }, 'list')).toHaveProperty('rows');
      expect(await heard(form)).toEqual(['Ada']);
    });
  }

  test('goes to no other box, which is emptied again', async ({ form, page }) => {
    await open(form, ENTER);
    expect(await form.call({ filter: { q: 'Bo' } }, 'list')).toMatchObject({
      code: 'not_writable',
      message: expect.stringContaining('toolSubmit'),
    });
    expect(await heard(form)).toEqual([]);
    await expect(page.locator('input')).toHaveValue('');
  });

  test('is not missed by a box that searches as it is typed in', async ({ form }) => {
    await open(form, '(input)="log.heard.push(q.value)"');
    expect(await form.call({ filter: { q: 'A' } }, 'list')).toHaveProperty('rows');
  });
});

test('what a shut tab keeps out of the document is listed once a press has opened it', async ({
  form,
}) => {
  await form.open((kit) => ({
    model: {},
    template: '',
    page: `<button toolname="show" tooldescription="Shows more." (click)="set({ tab: 1 })">More</button>
      <mat-tab-group [selectedIndex]="s().tab ?? 0" animationDuration="0"><mat-tab label="A">A</mat-tab><mat-tab label="B">
        <p toolText toolname="read_note" tooldescription="A note.">Hi</p>
        <div toolGroup toolname="rename" tooldescription="Renames." toolRead="get_name"><input name="name" /><button toolSubmit>Save</button></div>
      </mat-tab></mat-tab-group>`,
    state: { imports: kit.MATERIAL },
  }));
  const names = async () => (await form.tools()).map(({ name }) => name);
  await expect.poll(names).toEqual(['show']);
  await form.call({}, 'show');
  await expect.poll(names).toEqual(['get_name', 'read_note', 'rename', 'show']);
});

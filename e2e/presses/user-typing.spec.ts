import type { Page } from '@playwright/test';
import { expect, type Form, forEachKind, test } from '../harness/fixture';

const heard = (form: Form) => form.inPage((w) => w.page.log.heard);
const TEXT = 'one two three four five six seven';
const type = (page: Page, text = TEXT) => page.keyboard.type(text, { delay: 20 });

test.describe('a menu', () => {
  test.beforeEach(({ form }) =>
    form.open(() => ({
      model: {},
      template: '',
      state: { entries: ['Edit', 'Delete'] },
      page: `<textarea></textarea>
        <button toolname="more" tooldescription="A menu." toolMenu [matMenuTriggerFor]="menu">More</button>
        <mat-menu #menu="matMenu"><button mat-menu-item disabled>Actions</button>@for (entry of s().entries; track entry) {
          <button mat-menu-item (click)="log.heard.push(entry)">{{ entry }}</button> }</mat-menu>`,
    })),
  );

  test('is opened only once the user pauses', async ({ form, page }) => {
    await form.tools();
    await page.locator('textarea').pressSequentially('x');
    const answer = form.call({}, 'more');
    await type(page);
    await expect(page.getByRole('menu')).toHaveCount(0);
    expect(await answer).toEqual({ ok: true, actions: ['Edit', 'Delete'] });
    await expect(page.locator('textarea')).toHaveValue(`x${TEXT}`);
    await expect(page.locator('textarea')).toBeFocused();
  });

  test('gets none of their keys, and is waited for while its entries load', async ({
    form,
    page,
  }) => {
    await form.set({ entries: [] });
    await form.tools();
    await page.locator('textarea').focus();
    const answer = form.call({ action: 'Edit' }, 'more');
    await page.getByRole('menu').waitFor();
    await page.waitForTimeout(1200);
    await type(page, 'de lete ');
    await form.set({ entries: ['Delete', 'Edit'] });
    await type(page);
    expect(await answer).toMatchObject({ status: 'pressed' });
    expect(await heard(form)).toEqual(['Edit']);
    await expect(page.locator('textarea')).toHaveValue(`de lete ${TEXT}`);
    await expect(page.getByRole('menu')).toHaveCount(0);
  });
});

forEachKind(() => {
  for (const content of ['kept', 'destroyed']) {
    test(`keys typed while a call is in another tab reach their field, whose tab is ${content}`, async ({
      form,
      page,
    }) => {
      const asked = Promise.withResolvers<void>();
      const typed = Promise.withResolvers<void>();
      await page.route('**/towns', async (route) => {
        asked.resolve();
        await typed.promise;
        await route.fulfill({ json: [] });
      });
      await form.open(
        `() => {
          const tab = (n, html) => \`<button type="button" role="tab" aria-controls="p\${n}" [attr.aria-selected]="s().tab === \${n}"
            (click)="set({ tab: \${n} }); $any($event.target).focus(); load(\${n})">Tab \${n}</button>
            <div id="p\${n}" [hidden]="s().tab !== \${n}">@if (${content === 'kept'} || s().tab === \${n}) { \${html} }</div>\`;
          return {
            model: { note: '', city: '' },
            state: { tab: 1 },
            attributes: 'toolWait="0"',
            setUp: (page) => (page.load = (n) => n === 2 && fetch('/towns')),
            template: tab(1, '<textarea field="note"></textarea>') + tab(2, '<input field="city" />') + '<button>Save</button>',
          };
        }` as any,
      );
      await form.tools();
      await page.locator('textarea').focus();
      const answer = form.call({ city: 'Lyon' });
      await asked.promise;
      await type(page, 'one two');
      typed.resolve();
      expect(await answer).toMatchObject({ code: 'awaiting_user' });
      await type(page, ' three');
      await expect(page.locator('textarea')).toHaveValue('one two three');
      expect(await form.model()).toEqual({ note: 'one two three', city: 'Lyon' });
    });
  }
});

for (const box of ['<textarea name="draft"></textarea>', '<textarea toolIgnore></textarea>']) {
  test(`a lazy tab is not opened over a draft in ${box}`, async ({ form, page }) => {
    await form.open(
      `() => ({
        model: { name: '', city: '' },
        state: { tab: 1 },
        attributes: 'toolWait="0"',
        template: \`<input field="name" /><mat-tab-group>
          <mat-tab label="Notes"><ng-template matTabContent>${box}</ng-template></mat-tab>
          <mat-tab label="Where"><ng-template matTabContent><input field="city" /></ng-template></mat-tab></mat-tab-group><button>Save</button>\`,
      })` as any,
    );
    await form.tools();
    await page.locator('textarea').pressSequentially('Mine');
    await page.locator('textarea').blur();
    expect(await form.call({ name: 'Ada' })).toMatchObject({ code: 'awaiting_user' });
    expect(await form.call({ city: 'Lyon' })).toMatchObject({
      code: 'busy',
      message: expect.stringContaining('would lose what the user has typed'),
    });
    await expect(page.locator('textarea')).toHaveValue('Mine');
  });
}

test('an autosave leaves the field that the user is in, and sets others', async ({
  form,
  page,
}) => {
  await form.open(() => ({
    model: { note: '', city: '' },
    attributes: 'toolAutosave',
    template: '<textarea field="note"></textarea><input field="city" />',
  }));
  await form.tools();
  await page.locator('textarea').pressSequentially('Mine');
  expect(await form.call({ city: 'Lyon' })).toMatchObject({ status: 'applied' });
  expect(await form.call({ note: 'Theirs', city: 'Oslo' })).toMatchObject({ code: 'busy' });
  expect(await form.model()).toEqual({ note: 'Mine', city: 'Lyon' });
});

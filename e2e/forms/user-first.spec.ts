import { expect, forEachKind, SUBMITTED, test } from './fixture';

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

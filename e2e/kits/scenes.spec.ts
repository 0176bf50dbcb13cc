import { expect } from '@playwright/test';
import { test } from './support/stage';

const SUBMITTED = { ok: true, status: 'submitted' };

test("a choice in Material's selection list presses no button of the app's", async ({ scene }) => {
  const stage = await scene('material', 'list with buttons');
  expect(await stage.call({ x: ['Medium'] })).toEqual(SUBMITTED);
  expect(await stage.snapshot()).toMatchObject({ saved: [[2]], handled: [] });
});

test("a value is saved once it has passed Formly's debounce", async ({ scene }) => {
  const stage = await scene('formly', 'debounced');
  expect(await stage.call({ x: 'Ada' })).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual(['Ada']);
});

test('a form behind an ion-modal is out of reach', async ({ scene }) => {
  const stage = await scene('ionic', 'modal');
  await stage.lock('modal');
  await stage.page.locator('#close').hover();
  expect(await stage.call({ x: 'Ada' })).toMatchObject({ code: 'not_writable' });
  await stage.page.locator('#close').click();
  await expect(stage.page.locator('ion-modal')).toBeHidden();
  expect(await stage.call({ x: 'Ada' })).toEqual(SUBMITTED);
});

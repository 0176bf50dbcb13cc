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

test('a field that Formly reveals is sent in the same call, and its description is told', async ({
  scene,
}) => {
  const stage = await scene('formly', 'revealed');
  expect((await stage.schema()).properties.isFirm.description).toBe('A firm. Not a person.');
  expect(await stage.call({ firm: 'Acme', isFirm: true })).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual([{ firm: 'Acme', isFirm: true }]);
});

test("Material's date box and time box on one control are a day with a time", async ({ scene }) => {
  const stage = await scene('material', 'day and time');
  expect(await stage.call({ x: '2031-07-04T18:45' })).toEqual(SUBMITTED);
  expect(await stage.snapshot()).toMatchObject({
    saved: ['Date Fri Jul 04 2031 18:45:00'],
    screen: { states: ['7/4/2031', '6:45 PM'] },
  });
});

test('a choice that is held stays when it is sent as its chip shows it', async ({ scene }) => {
  const stage = await scene('ng-select', 'chips that show less');
  expect(await stage.call({ x: ['Medium'] })).toMatchObject({ ok: true });
  expect(await stage.call({ x: ['Medium', 'Small'] })).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual([1, 2]);
});

test("the app hears that ng-bootstrap's date box was emptied", async ({ scene }) => {
  const stage = await scene('ng-bootstrap', 'date that the app copies');
  expect(await stage.call({ x: null })).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual([null]);
});

test("ng-zorro's autocomplete picks an option that loads once it is typed", async ({ scene }) => {
  const stage = await scene('ng-zorro', 'suggestions that load');
  expect(await stage.call({ x: 'Medium' })).toMatchObject({ ok: true });
  expect(await stage.call({ x: 'Tiny' })).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual(['picked Medium', 'Medium', 'Tiny']);
});

test("PrimeNG's radios with ngModel and no form are one choice", async ({ scene }) => {
  const stage = await scene('primeng', 'radios with no form');
  expect((await stage.schema()).properties.size.enum).toEqual(['Small', 'Medium', 'Large', 'Huge']);
  expect(await stage.call({ size: 'Huge' })).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual(['Huge']);
});

for (const kit of ['primeng', 'ng-zorro', 'ng-select']) {
  test(`${kit}: twin choices are told apart by what their template shows`, async ({ scene }) => {
    const stage = await scene(kit, 'twins');
    expect((await stage.schema()).properties.x.enum).toEqual(['Ada Lyon', 'Ada Oslo']);
    expect(await stage.call({ x: 'Ada Oslo' })).toMatchObject({ ok: true });
    expect(await stage.inPage((page) => page.saved)).toEqual(['Oslo']);
  });
}

import { expect } from '@playwright/test';
import { test } from './support/stage';

test("a save in an ng-zorro modal's afterClose is waited for", async ({ scene }) => {
  const stage = await scene('ng-zorro-modals', 'modal');
  await stage.page.route('**/api/*', (route) =>
    route.fulfill({ status: Number(route.request().url().slice(-3)), json: {} }),
  );
  await stage.call({}, 'edit');
  expect(await stage.call({ x: '500' })).toMatchObject({ code: 'request_failed', status: 500 });
  expect(stage.errors.splice(0)).toEqual([expect.stringContaining('500')]);
  await stage.call({}, 'edit');
  expect(await stage.call({ x: '200' })).toMatchObject({ status: 'saved' });

  await stage.call({}, 'edit');
  expect(await stage.call({}, 'close_dialog')).toMatchObject({ ok: true });

  expect((await stage.call({}, 'remove')).code).toBe('awaiting_user');
  await stage.page.getByRole('button', { name: 'OK' }).click();
  expect(await stage.call({}, 'get_outcome')).toMatchObject({ pressed: 'OK', accepted: true });
  expect(await stage.call({}, 'show')).toMatchObject({ text: 'A record' });
});

test("an exact text in ngx-bootstrap's typeahead is submitted once", async ({ scene }) => {
  const stage = await scene('typeaheads', 'typeahead');
  expect(await stage.call({ x: 'Medium' })).toMatchObject({ ok: true });
  expect(await stage.inPage((page) => page.saved)).toEqual(['Medium']);
});

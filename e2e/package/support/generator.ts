import { expect, type Page } from '@playwright/test';
import { callTool, listTools } from './agent';
import { type UserApp } from './user-app';

const TEMPLATE = 'src/app/plain/guests.html';

/** Runs the generator on the shop's plain page, with the app's own CLI, compiler and TypeScript. */
export function generateTools(app: UserApp) {
  const generate = (...options: string[]) =>
    app.exec('ng', 'generate', 'ngx-model-context:tools', '--path=src/app/plain', ...options);
  const before = app.sources();
  expect(generate('--dry-run')).toContain(`${TEMPLATE}:2  list_guests, act_on_guests`);
  expect(app.sources()).toEqual(before);

  generate();
  const after = app.sources();
  expect(after[TEMPLATE]).toContain('toolname="fill_guests"');
  expect(generate()).toContain('There was nothing to add.');
  expect(app.sources()).toEqual(after);
}

/** Uses what the generator made of that page. */
export async function inviteAsAgent(page: Page) {
  await expect
    .poll(() => listTools(page))
    .toEqual(expect.arrayContaining(['fill_guests', 'list_guests']));
  const answer = callTool(page, 'fill_guests', { name: 'Alan' });
  await page.locator('.tool-submit-active').click();
  expect(await answer).toMatchObject({ ok: true });

  const search = (search: string) => callTool(page, 'list_guests', { filter: { search } });
  expect(await search('Zoe')).toMatchObject({ ok: true, rows: [] });
  expect(await search('Al')).toMatchObject({ rows: [{ item: 'Alan' }] });

  const removal = callTool(page, 'act_on_guests', { item: 'Alan', action: 'Remove' });
  await page.getByRole('button', { name: 'No', exact: true }).click();
  expect(await removal).toMatchObject({ code: 'declined' });
  await expect(page.getByRole('cell', { name: 'Alan' })).toBeVisible();
}

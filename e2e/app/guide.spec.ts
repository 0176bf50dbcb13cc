import { test as base, expect } from '@playwright/test';
import { approve, call, visit } from '../demo/support/demo';
import { serve } from '../support/static-server.mjs';

/** A test of the address book of docs/whole-app.md. `contacts` is what its server holds. */
const test = base.extend<{ contacts: Map<number, { name: string; email: string }> }>({
  // eslint-disable-next-line no-empty-pattern
  baseURL: async ({}, use) => {
    const server = await serve('dist/e2e-guide/browser');
    await use(server.origin);
    server.close();
  },
  contacts: async ({ page }, use) => {
    const contacts = new Map(
      ['Ada', 'Grace'].map((name, n) => [n + 1, { name, email: `${name}@example.com` }]),
    );
    await page.route('/api/**', (route) => {
      const request = route.request();
      const { pathname, searchParams } = new URL(request.url());
      const id = Number(pathname.split('/')[3]);
      const sent = request.postDataJSON();
      if (sent?.name === '') return route.fulfill({ status: 422 });
      if (sent) contacts.set(id, sent);
      if (request.method() === 'DELETE') contacts.delete(id);
      const found = [...contacts]
        .map(([id, contact]) => ({ id, ...contact }))
        .filter(({ name }) => name.includes(searchParams.get('q') ?? ''));
      return route.fulfill({ json: id ? (contacts.get(id) ?? {}) : found });
    });
    await use(contacts);
  },
});

test('an agent searches the list, and deletes a row once the user agrees', async ({
  page,
  contacts,
}) => {
  await visit(page, '/', 'act_on_contacts');
  const row = (name: string, id: number) => ({
    cells: { Name: name },
    url: `/contacts/${id}`,
    item: name,
    buttons: [name, 'Delete'],
  });
  const all = await call(page, 'list_contacts');
  expect(all).toEqual({ ok: true, rows: [row('Ada', 1), row('Grace', 2)], from: 1, total: 2 });
  expect(JSON.stringify(all)).not.toContain('@example.com');
  const found = await call(page, 'list_contacts', { filter: { search: 'Ada' } });
  expect(found.rows).toEqual([row('Ada', 1)]);

  const deleted = call(page, 'act_on_contacts', { item: 'Ada', action: 'Delete' });
  await expect(page.locator('dialog[open]')).toContainText('Press "Delete" for "Ada');
  expect(contacts.size).toBe(2);
  await page.locator('dialog[open] button:not(:focus)').click();
  expect(await deleted).toMatchObject({ ok: true, status: 'pressed' });
  expect([...contacts.keys()]).toEqual([2]);
  expect((await call(page, 'list_contacts')).rows).toEqual([]);
});

test('an agent reads a record and changes it, and the user saves', async ({ page, contacts }) => {
  await visit(page, '/login', 'open_page');
  expect(await call(page, 'open_page', { page: 'contacts', params: { id: '2' } })).toMatchObject({
    tools: ['fill_contact', 'get_contact', 'open_page'],
  });
  expect(await call(page, 'get_contact')).toEqual({ name: 'Grace', email: 'Grace@example.com' });

  const save = async (input: object) =>
    (await Promise.all([call(page, 'fill_contact', input), approve(page)]))[0];
  expect(await save({ name: '' })).toMatchObject({
    code: 'request_failed',
    status: 422,
    page: { messages: ['Not saved.'] },
  });
  expect(await save({ name: 'Hopper' })).toMatchObject({
    ok: true,
    accepted: true,
    page: { messages: ['Saved.'] },
  });
  expect(contacts.get(2)).toEqual({ name: 'Hopper', email: 'Grace@example.com' });
});

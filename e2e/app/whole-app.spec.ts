import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { call, visit } from '../demo/support/demo';
import { expectAuditsToPass } from '../demo/support/lighthouse';
import { test } from './support/notes';

test('pages open with their own record, however slow the server', async ({ page, api }) => {
  await visit(page, '/', 'delete_note');
  api.before = () => setTimeout(1500);
  await call(page, 'open_page', { page: 'note', params: { id: 'a' } });
  expect(await call(page, 'open_page', { page: 'note', params: { id: '../b?x=1' } })).toEqual({
    ok: true,
    page: 'note',
    url: '/notes/..%2Fb%3Fx%3D1',
    title: 'Edit',
    tools: ['open_page', 'save_note'],
  });
  await call(page, 'save_note', { title: 'New' });
  expect(api.writes).toEqual([['PUT', '../b?x=1', { title: 'New', text: 'Text ../b?x=1' }]]);

  expect(await call(page, 'open_page', { page: 'account' })).toMatchObject({
    code: 'redirected',
    isError: true,
    page: 'login',
    title: 'Sign in',
    tools: ['open_page'],
  });
});

test('a page whose data does not come says so', async ({ page, api }) => {
  await visit(page, '/login', 'open_page');
  api.before = () => new Promise(() => undefined);
  expect(await call(page, 'open_page', { page: 'note', params: { id: 'a' } })).toMatchObject({
    ok: true,
    page: 'note',
    loading: true,
  });
  expect(await call(page, 'save_note', { title: 'New' })).toMatchObject({ code: 'busy' });
  expect(api.writes).toEqual([]);
});

test("Lighthouse's WebMCP audits pass on a page with buttons", ({ baseURL }) =>
  expectAuditsToPass(baseURL!, 'sign_in'));

test('leaving what the user has typed needs their yes', async ({ page }) => {
  await visit(page, '/notes/a', 'save_note');
  await expect(page.getByLabel('Text')).toHaveValue('Text a');
  await page.getByLabel('Text').pressSequentially('Mine: ');

  const declined = call(page, 'open_page', { page: 'login' });
  await expect(page.locator('dialog[open]')).toContainText('may be lost');
  await page.keyboard.press('Escape');
  expect(await declined).toMatchObject({ code: 'declined' });
  await expect(page.getByLabel('Text')).toHaveValue(/Mine: /);

  const agreed = call(page, 'open_page', { page: 'login' });
  await page.locator('dialog[open] button:not(:focus)').click();
  expect(await agreed).toMatchObject({ ok: true, url: '/login' });
});

test('buttons page, delete and link, with one steady list and no form code', async ({
  page,
  api,
}) => {
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await visit(page, '/', 'delete_note');
  await expect(page.locator('[toolname], [tooldescription]')).toHaveCount(0);
  const changes = await page.evaluateHandle(() => {
    const seen: string[] = [];
    (document as any).modelContext.addEventListener('toolchange', () => seen.push('change'));
    return seen;
  });

  api.before = () => setTimeout(300);
  expect(await call(page, 'next_page')).toMatchObject({ status: 'pressed' });
  expect(await call(page, 'next_page')).toMatchObject({ code: 'not_writable' });
  const item = '<b>2.999</b>';
  const deleted = call(page, 'delete_note', { item });
  await expect(page.locator('dialog[open]')).toContainText(`Delete ${item}?`);
  expect(api.writes).toEqual([]);
  await page.locator('dialog[open] button:not(:focus)').click();
  expect(await deleted).toMatchObject({
    status: 'pressed',
    page: { messages: [`Deleted ${item}.`] },
  });
  expect(api.writes).toEqual([['DELETE', item, null]]);
  expect(await changes.jsonValue()).toEqual([]);

  await page.getByRole('button', { name: 'Help' }).click();
  expect(await call(page, 'sign_in')).toMatchObject({ code: 'not_writable' });
  await page.keyboard.press('Escape');
  expect(await call(page, 'sign_in')).toMatchObject({
    page: { url: expect.stringMatching(/login$/), title: 'Sign in' },
  });

  const hasFormCode = async () => /toolWait/.test((await Promise.all(scripts)).join());
  expect(await hasFormCode()).toBe(false);
  expect(await call(page, 'open_page', { page: 'note', params: { id: 'a' } })).toMatchObject({
    ok: true,
  });
  expect(await hasFormCode()).toBe(true);
});

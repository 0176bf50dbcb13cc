import type { Page } from '@playwright/test';
import { installClock } from './support/clock';
import { call, expect, test, visit } from './support/demo';
import { isInSight } from './support/sight';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const box = (page: Page, number: string) => page.getByLabel(`Select ${number}`);
const question = (page: Page) => page.locator('dialog[open]');
const agree = (page: Page) => question(page).locator('button:not(:focus)').click();
const saved = (page: Page) => page.evaluate(() => localStorage.getItem('slice-and-signal.orders'));
const numbersIn = (text: string | null) => text!.match(/PZ-\d+/g)!;

async function openSamples(page: Page) {
  await visit(page, '/orders', 'list_orders');
  await button(page, 'Add sample orders').click();
  await button(page, 'Cancel order').waitFor();
}

test("an agent finds Grace's orders on three pages, selects them and removes them", async ({
  page,
}) => {
  await openSamples(page);
  await call(page, 'open_page', { page: 'build' });
  const { shows } = await call(page, 'open_page', { page: 'orders', find: 'grace' });
  const items = shows.list_orders.rows.map(({ item }) => item);
  expect(items).toEqual(['PZ-1011', 'PZ-1006', 'PZ-1001']);
  expect(shows.list_orders.searched).toBe(12);

  expect(await call(page, 'remove_selected_orders')).toMatchObject({ code: 'not_writable' });
  expect(await call(page, 'select_orders', { items: ['PZ-1012'] })).toMatchObject({
    code: 'not_writable',
  });
  await box(page, 'PZ-1010').check();
  expect(await call(page, 'select_orders', { items })).toEqual({ ok: true, selected: items });

  const before = numbersIn(await saved(page));
  const removal = call(page, 'remove_selected_orders');
  await expect(question(page)).toContainText('Remove PZ-1011, PZ-1006, PZ-1001 from the list?');
  expect(numbersIn(await saved(page))).toEqual(before);
  await agree(page);
  expect(await removal).toMatchObject({ ok: true, page: { messages: ['3 orders are removed.'] } });
  expect(numbersIn(await saved(page))).toEqual(before.filter((each) => !items.includes(each)));
});

test('a person selects across pages, and a search drops what it hides', async ({ page }) => {
  await openSamples(page);
  const before = await saved(page);
  await box(page, 'PZ-1011').check();
  await box(page, 'PZ-1010').press('Space');
  await button(page, 'Next page').click();
  await box(page, 'PZ-1006').check();
  await expect(button(page, 'Remove 3 selected')).toBeEnabled();
  await page.getByLabel('Search the orders').fill('grace');
  await page.getByLabel('Search the orders').clear();
  await button(page, 'Remove 2 selected').click();
  expect(await saved(page)).not.toMatch(/PZ-1011|PZ-1006/);

  await button(page, 'Put back 2 orders').click();
  expect(await saved(page)).toBe(before);
  await expect(box(page, 'PZ-1011')).not.toBeChecked();
});

test('a yes after the order has left the oven tells both that it is too late', async ({ page }) => {
  await installClock(page);
  await openSamples(page);
  await page.clock.fastForward('04:40');
  const cancelling = call(page, 'cancel_order', { item: 'PZ-1012' });
  await question(page).waitFor();
  await page.clock.fastForward('00:30');
  await agree(page);
  const message = 'It is too late to cancel order PZ-1012: it has left the oven.';
  expect(await cancelling).toMatchObject({ ok: false, code: 'too_late', message });
  await expect(page.getByRole('alert')).toHaveText(message);
  await expect(page.getByText('Ready for pick-up')).toBeVisible();
  expect(await saved(page)).not.toContain('"cancelled":true');
});

test('each change that the storage refuses is a failure', async ({ page }) => {
  await openSamples(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await box(page, 'PZ-1011').check();
  for (const [tool, input] of [
    ['cancel_order', { item: 'PZ-1012' }],
    ['order_menu', { item: 'PZ-1010', action: 'Remove from the list' }],
    ['remove_selected_orders', {}],
  ] as const) {
    const answer = call(page, tool, input);
    await agree(page);
    expect(await answer, tool).toMatchObject({ ok: false, code: 'not_saved' });
    await expect(page.getByRole('alert')).toContainText('would not save the change');
  }
  expect(await call(page, 'list_orders')).toMatchObject({ ok: true, total: 12 });
});

test('on a phone, Shift+Tab never goes under the Put back bar', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openSamples(page);
  await button(page, 'More for PZ-1008').click();
  await page.getByRole('menuitem', { name: 'Remove from the list' }).click();
  await button(page, 'Next page').focus();
  const focused = page.locator(':focus');
  do {
    await page.keyboard.press('Shift+Tab');
    expect(await isInSight(focused), await focused.ariaSnapshot()).toBe(true);
  } while ((await focused.getAttribute('type')) !== 'search');
});

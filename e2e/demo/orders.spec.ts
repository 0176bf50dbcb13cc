import type { Page } from '@playwright/test';
import { call, expect, test, visit } from './support/demo';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const numbers = (page: Page) => page.getByRole('heading', { name: /^PZ-/ });
const saved = (page: Page) => page.evaluate(() => localStorage.getItem('slice-and-signal.orders'));
const column = ({ rows }, name: string) => rows.map(({ cells }) => cells[name]);

for (const width of [375, 1280]) {
  test(`at ${width} px an agent reads, pages, sorts and searches, and uses a row's menu`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 760 });
    await visit(page, '/orders', 'list_orders');
    expect(await call(page, 'list_orders')).toEqual({ ok: true, rows: [], from: 1, total: 0 });
    await button(page, 'Add sample orders').click();

    const first = await call(page, 'list_orders');
    expect(first).toMatchObject({ from: 1, next: 6, total: 12 });
    expect(first.rows[0]).toMatchObject({
      cells: { Order: 'PZ-1012', For: 'Ada', Status: expect.stringContaining('In the oven') },
      item: 'PZ-1012',
      actions: ['cancel_order', 'order_menu'],
    });
    const last = await call(page, 'list_orders', { from: 11 });
    expect([column(last, 'Order'), last.next]).toEqual([['PZ-1002', 'PZ-1001'], undefined]);
    await expect(numbers(page)).toHaveText(['PZ-1002', 'PZ-1001']);

    const found = await call(page, 'list_orders', {
      filter: { search: 'grace' },
      sort: { column: 'Order', direction: 'ascending' },
    });
    expect(column(found, 'Order')).toEqual(['PZ-1001', 'PZ-1006', 'PZ-1011']);
    await expect(page.getByLabel('Search the orders')).toHaveValue('grace');

    const { item } = found.rows[1];
    expect(await call(page, 'order_menu', { item })).toEqual({
      ok: true,
      actions: ['Ask for help', 'Remove from the list'],
    });
    await expect(page.getByRole('menu')).toHaveCount(0);
    const removal = call(page, 'order_menu', { item, action: 'remove from the list' });
    await expect(page.locator('dialog[open]')).toContainText('Remove order PZ-1006 from the list?');
    expect(await saved(page)).toContain(item);
    await page.locator('dialog[open] button:not(:focus)').click();
    expect((await removal).page.messages).toContain('Order PZ-1006 is removed.');
    expect(await saved(page)).not.toContain(item);

    await call(page, 'list_orders', { filter: { search: 'oven lane in the' } });
    expect(await call(page, 'order_menu', { item: 'PZ-1012' })).toMatchObject({
      actions: ['Ask for help'],
    });
    await call(page, 'order_menu', { item: 'PZ-1012', action: 'Ask for help' });
    await expect(page.getByLabel('Your question')).toHaveValue('About order PZ-1012: ');
  });
}

test('a person does the same, and can put back what they removed', async ({ page }) => {
  await page.goto('/orders');
  await button(page, 'Add sample orders').click();
  const before = await saved(page);
  await button(page, 'Next page').click();
  await expect(numbers(page).first()).toHaveText('PZ-1007');

  await button(page, 'Total').click();
  await button(page, 'Total').click();
  await expect(page.locator('[aria-sort=descending]')).toHaveText('Total');
  const totals = (await page.locator('.total').allInnerTexts()).map((text) => +text.slice(1));
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));

  await page.getByLabel('Search the orders').fill('nobody');
  await expect(page.getByText('No order matches.')).toBeVisible();
  await page.getByLabel('Search the orders').fill('ALAN 1005');
  await expect(numbers(page)).toHaveText(['PZ-1005']);
  await button(page, 'More for PZ-1005').press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(numbers(page)).toHaveCount(0);
  await expect(page.locator('main :focus')).toHaveCount(1);

  await button(page, 'Put back 1 order').click();
  await expect(numbers(page)).toHaveText(['PZ-1005']);
  expect(await saved(page)).toBe(before);
});

import type { Page } from '@playwright/test';
import { call, expect, test, visit } from './support/demo';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const item = (page: Page, row: number) => page.getByLabel('Extra', { exact: true }).nth(row);
const quantity = (page: Page, row: number) => page.getByLabel('Quantity').nth(row);
const extras = (page: Page) =>
  page
    .locator('.extra')
    .evaluateAll((rows) =>
      rows.map(
        (row) => `${row.querySelector('input')!.value} ${row.querySelector('select')!.value}`,
      ),
    );

async function fillOverSalads(page: Page, sent: object[]) {
  await visit(page, '/checkout', 'place_order');
  for (const [row, amount] of ['2', '4'].entries()) {
    await button(page, 'Add an extra').click();
    await item(page, row).selectOption('salad');
    await quantity(page, row).fill(amount);
  }
  call(page, 'place_order', { name: 'Ada', extras: sent }).catch(() => 'The page has reloaded.');
  await page.locator('.tool-submit-active').waitFor();
}

const OWN = ['2 salad', '4 salad'];
const TIRAMISU = { item: 'tiramisu', quantity: 1 };
const WAYS_OUT = {
  'Not now': (page: Page) => button(page, 'Not now').click(),
  'a reload': (page: Page) => page.reload(),
  'a visit to Build': async (page: Page) => {
    await page.getByRole('link', { name: 'Build', exact: true }).click();
    await page.getByRole('link', { name: 'Order this pizza', exact: true }).click();
  },
};
const CHANGES = [
  ['edits', (page: Page) => quantity(page, 0).fill('3'), OWN],
  ['adds', (page: Page) => button(page, 'Add an extra').click(), [...OWN, '1 garlic-bread']],
  ['removes', (page: Page) => button(page, 'Remove extra 1').click(), OWN],
] as const;

for (const [verb, change, expected] of CHANGES) {
  for (const [way, leave] of Object.entries(WAYS_OUT)) {
    test(`the user ${verb} a row of an agent's extras, and has their own after ${way}`, async ({
      page,
    }) => {
      await fillOverSalads(page, [TIRAMISU]);
      await change(page);
      await leave(page);
      await expect.poll(() => extras(page)).toEqual(expected);
      await expect(button(page, 'Not now')).toBeHidden();
    });
  }
}

test("a reload keeps the user's edit of their row, and drops the agent's row", async ({ page }) => {
  await fillOverSalads(page, [{}, {}, TIRAMISU]);
  await quantity(page, 0).fill('3');
  await page.reload();
  await expect.poll(() => extras(page)).toEqual(['3 salad', '4 salad']);
});

test('pickup may come with the address that delivery required', async ({ page }) => {
  await visit(page, '/checkout', 'place_order');
  await page.getByRole('radio', { name: 'Delivery' }).click();
  const address = { street: '9 Oak Road', city: 'York' };
  const order = call(page, 'place_order', { name: 'Ada', method: 'pickup', address });
  await expect(page.locator('app-order-review')).toContainText('to pick up');
  await page.locator('.tool-submit-active').click();
  expect(await order).toHaveProperty('orderNumber');
});

test("an extra's price fits its box at any width", async ({ page }) => {
  await page.goto('/checkout');
  await button(page, 'Add an extra').click();
  for (const width of [320, 375, 430, 800, 1280]) {
    await page.setViewportSize({ width, height: 667 });
    const spare = await item(page, 0).evaluate((select) => {
      const given = select.clientWidth;
      select.style.width = 'max-content';
      const needed = select.clientWidth;
      select.style.width = '';
      return given - needed;
    });
    expect(spare, `${width} px`).toBeGreaterThanOrEqual(0);
  }
});

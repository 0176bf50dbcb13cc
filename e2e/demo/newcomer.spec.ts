import type { Page } from '@playwright/test';
import { installClock } from './support/clock';
import { approve, call, expect, test, visit } from './support/demo';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const savedOrders = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('slice-and-signal.orders')!).orders);

test("the kitchen's error goes with its cause", async ({ page }) => {
  const error = page.getByText('only 2 × Tiramisu');
  const order = async (...quantities: string[]) => {
    await page.goto('/checkout');
    await page.getByLabel('Name').fill('Ada');
    for (const [row, quantity] of quantities.entries()) {
      await button(page, 'Add an extra').click();
      await page.getByLabel('Extra', { exact: true }).nth(row).selectOption('tiramisu');
      await page.getByLabel('Quantity').nth(row).fill(quantity);
    }
    await button(page, 'Place order').click();
    await expect(error).toBeVisible();
  };

  await order('3');
  await page.getByLabel('Extra', { exact: true }).selectOption('lemonade');
  await expect(error).toBeHidden();
  await button(page, 'Place order').click();
  await expect(page.getByText('3 × Lemonade')).toBeVisible();
  await page.getByRole('heading', { name: 'Orders' }).waitFor();

  await order('2', '1');
  await button(page, 'Remove extra 1').click();
  await expect(button(page, 'Add an extra')).toBeFocused();
  await button(page, 'Place order').click();
  await expect(page.getByText('Medium Classic · 1 × Tiramisu')).toBeVisible();
});

test('a reload keeps the pizza and the draft, but not the card', async ({ page }) => {
  await page.goto('/?pizza=v1.basil-small-1.large.pesto.11');
  await expect(page).toHaveURL('/');
  await page.reload();
  await page.getByRole('link', { name: 'Order this pizza' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await page.getByLabel('Card number').fill('4242-4242-4242-4242');
  await page.getByLabel('Name').fill('Ada');
  await button(page, 'Add an extra').click();
  await page.getByLabel('Quantity').waitFor();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('4242');

  await page.reload();
  await expect(page.getByRole('img', { name: 'Large Pesto with basil' })).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveValue('Ada');
  await expect(page.getByLabel('Quantity')).toHaveValue('1');
  await expect(page.getByLabel('Card number')).toHaveValue('');
});

test('offline, two presses give one order and a confirmation', async ({ page, context }) => {
  await visit(page, '/checkout', 'place_order');
  await page.getByLabel('Name').fill('Ada');
  // The browser logs each download that fails.
  page.removeAllListeners('console');
  await context.setOffline(true);
  await button(page, 'Place order').click();
  await expect(page.getByText('Thank you, Ada.')).toBeVisible();
  await button(page, 'Place order').click();
  await expect(page.getByText('Tell us who the order is for.')).toBeVisible();
  expect(await savedOrders(page)).toHaveLength(1);
});

test('the checkout takes what it should, and nothing else', async ({ page }) => {
  await installClock(page);
  await page.clock.setFixedTime(new Date('2027-03-01T23:59'));
  await page.goto('/checkout');
  await page.getByLabel('Name').click();
  await page
    .getByRole('radio', { name: 'Delivery' })
    .click({ position: { x: 9, y: 4 }, delay: 80 });
  await page.getByLabel('Name').fill('  ');
  await page.getByLabel('Street').fill(' ');
  await page.getByLabel('City').fill('Leeds');
  await page.getByLabel('Card number').fill('4242-4242-4242-4242');
  await button(page, 'Add an extra').click();
  for (const quantity of ['1.5', '500']) {
    await page.getByLabel('Quantity').fill(quantity);
    await expect(page.getByText('Total $15.00', { exact: true })).toBeVisible();
  }
  await page.getByLabel('Quantity').fill('1');
  await button(page, 'Place order').click();
  await expect(page.locator('.error')).toHaveText([/who the order is for/, /need a street/]);

  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Street').fill('1 Elm Street');
  await page.clock.setFixedTime(new Date('2027-03-02T00:01'));
  await button(page, 'Place order').click();
  await expect(page.locator('.error')).toHaveText([/Choose a/]);
});

test("Not now gives the user's entries back", async ({ page }) => {
  await visit(page, '/checkout', 'place_order');
  await page.getByLabel('Name').fill('Grace');
  const order = call(page, 'place_order', { name: 'Ada', promoCode: 'AGENT10' });
  await page.locator('.tool-submit-active').waitFor();
  await button(page, 'Not now').click();
  expect(await order).toMatchObject({ code: 'cancelled' });
  await expect(page.getByLabel('Name')).toHaveValue('Grace');
  await expect(page.getByLabel('Promo code')).toHaveValue('');
  await expect(page.getByLabel('Name')).toBeFocused();
});

test('a link with a broken % gets the message, which goes with the next change', async ({
  page,
}) => {
  await page.goto('/?pizza=v1.basil%E0%A4%A');
  await expect(page.getByRole('alert')).toContainText('That link is damaged');
  await button(page, 'Add Bacon').click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a new request takes the old receipt away, and says that it waits', async ({ page }) => {
  await visit(page, '/support', 'supportRequestTool');
  await page.getByLabel('What do you need?').selectOption('Distribution team');
  await page.getByLabel('Your question').fill('When does it come?');
  await button(page, 'Send request').click();
  await expect(page.getByText(/Thank you. Your request SR-\d+/)).toBeVisible();

  const request = call(page, 'supportRequestTool', {
    select: 'Distribution team',
    message: 'Where is it?',
  });
  await expect(page.getByText('not sent yet')).toBeVisible();
  await expect(page.getByText('Thank you')).toBeHidden();
  await expect(page.getByLabel('Your question')).toHaveValue('Where is it?');
  await approve(page);
  await expect(page.getByText('Thank you')).toContainText((await request).reference);
});

test('a flavour that is sold out is an error, in words, until it is restocked', async ({
  page,
}) => {
  await page.goto('/partner');
  for (const left of [3, 2, 1, 0]) {
    await button(page, 'Call it for pistachio').click();
    await expect(page.getByRole('status')).toContainText(`Scoops left: ${left}`);
  }
  await button(page, 'Call it for pistachio').click();
  await expect(page.getByRole('alert')).toHaveText('Pistachio is sold out.');
  await page.frameLocator('iframe').getByRole('button', { name: 'Restock' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('an agent cancels an order only once the user has agreed', async ({ page }) => {
  await page.goto('/checkout');
  await page.getByLabel('Name').fill('Ada');
  await button(page, 'Place order').click();
  const item = await page.getByRole('heading', { name: /^PZ-/ }).innerText();
  await visit(page, '/orders', 'cancel_order');

  const refused = call(page, 'cancel_order', { item });
  await expect(page.getByRole('alertdialog').or(page.getByRole('dialog'))).toContainText(
    `Cancel order ${item} for Ada?`,
  );
  await page.keyboard.press('Enter');
  expect(await refused).toMatchObject({ code: 'declined' });
  expect(await savedOrders(page)).toMatchObject([{ cancelled: false }]);

  const agreed = call(page, 'cancel_order', { item });
  await page.locator('dialog[open] button:not(:focus)').click();
  expect(await agreed).toMatchObject({
    status: 'pressed',
    page: { messages: [`Order ${item} is cancelled.`] },
  });
  expect(await savedOrders(page)).toMatchObject([{ cancelled: true }]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, reducedMotion: 'reduce' });

  test("an agent's order is in sight with its total, and a long name fits", async ({ page }) => {
    await visit(page, '/checkout', 'place_order');
    const name = 'W'.repeat(60);
    const order = call(page, 'place_order', { name, extras: [{ item: 'salad', quantity: 2 }] });
    await page.locator('.tool-submit-active').waitFor();
    await expect(page.locator('app-order-review')).toContainText(
      /For W+, to pick up.*2 × Rocket salad/,
    );
    for (const part of ['app-order-review', 'text=Total $23.00', '.tool-submit-active']) {
      await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
    }
    await approve(page);
    await order;
    await page.getByRole('heading', { name: 'Orders' }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test('the focus never hides behind the pizza', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Share').focus();
    for (let step = 0; step < 17; step++) {
      await page.keyboard.press('Shift+Tab');
      const [stage, focused] = await Promise.all(
        ['.stage', ':focus'].map((part) => page.locator(part).boundingBox()),
      );
      expect(focused!.y).toBeGreaterThanOrEqual(stage!.y + stage!.height);
    }
  });
});

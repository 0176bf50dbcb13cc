import type { Page } from '@playwright/test';
import { installClock } from './support/clock';
import { approve, expect, playScript, test, visit } from './support/demo';
import { openInspector } from './support/inspector';
import { isInSight } from './support/sight';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const bar = (page: Page) => page.getByRole('complementary', { name: 'Scripted agent' });

async function playOverOwnEntries(page: Page) {
  await page.goto('/checkout');
  await page.getByLabel('Name').fill('Grace');
  await button(page, 'Add an extra').click();
  await page.getByLabel('Extra', { exact: true }).selectOption('salad');
  await page.getByLabel('Quantity').fill('2');
  await page.getByLabel('Card number').fill('4242424242424242');
  await follow(page, 'Build');
  await playScript(page);
}

async function expectOwnEntries(page: Page) {
  await expect(page.getByLabel('Name')).toHaveValue('Grace');
  await expect(page.getByRole('radio', { name: 'Pick-up' })).toBeChecked();
  await expect(page.getByLabel('Promo code')).toHaveValue('');
  await expect(page.getByLabel('Extra', { exact: true })).toHaveValue('salad');
  await expect(page.getByLabel('Quantity')).toHaveValue('2');
  await expect(page.getByLabel('Card number')).toHaveValue('4242424242424242');
  await expect(button(page, 'Not now')).toBeHidden();
}

test.beforeEach(({ page }) => installClock(page));

for (const way of ['Stop', 'Not now']) {
  test(`${way} gives the user's entries back, whatever they did to the script's`, async ({
    page,
  }) => {
    await playOverOwnEntries(page);
    await page.getByLabel('Quantity').fill('7');
    await page.getByLabel('Promo code').fill('OTHER');
    await button(page, way).click();
    await expect(bar(page)).toContainText('Your own pizza and entries are back');
    await expectOwnEntries(page);
  });
}

test("the user's entries are back after the script's order is placed", async ({ page }) => {
  await playOverOwnEntries(page);
  await approve(page);
  await page.getByText('Thank you, Margherita.').waitFor();
  await follow(page, 'Checkout');
  await expectOwnEntries(page);
});

test('two presses before a render play one script, which Stop ends', async ({ page }) => {
  await visit(page, '/?pizza=v1.bacon-medium-5.small.bbq.11', 'add_topping');
  await expect(page).toHaveURL('/');
  await button(page, 'Watch an agent order').evaluate((watch: HTMLElement) => {
    watch.click();
    watch.click();
  });
  await expect(bar(page)).toContainText('They like pesto');
  await button(page, 'Stop').click();
  await page.clock.runFor(3000);
  await expect(bar(page)).toContainText('The script has stopped');
  await expect(page.getByRole('img', { name: 'Small BBQ with bacon', exact: true })).toBeVisible();
});

for (const [width, height] of [
  [375, 667],
  [667, 375],
]) {
  test(`at ${width}×${height} the pizza and Not now are in sight beside the inspector`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openInspector(page, '/');
    await button(page, 'Watch an agent order').click();
    await expect(bar(page)).toContainText('They like pesto');
    expect(await isInSight(page.locator('app-pizza-picture'))).toBe(true);

    while (!(await page.getByText(/Off to the checkout|Your turn/).count()))
      await page.clock.fastForward(1100);
    await page.locator('.tool-submit-active').waitFor();
    for (const name of ['Not now', 'Place order', 'Stop'])
      await expect.poll(() => isInSight(button(page, name)), name).toBe(true);
    if (height > width)
      await expect.poll(() => isInSight(page.locator('app-order-review'))).toBe(true);
  });
}

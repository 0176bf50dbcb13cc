import { installClock } from './support/clock';
import { call, expect, playScript, test, visit } from './support/demo';

test('a person orders with no agent, and keeps what they typed on the way', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('radio', { name: 'Small serves' }).click();
  await page.getByRole('button', { name: 'Add Bacon' }).click();
  await page.getByRole('button', { name: 'Add Corn' }).click();
  await page.getByRole('button', { name: 'Remove all 5 Corn' }).click();
  await expect(page.getByText('$10.20')).toBeVisible();

  await page.getByRole('link', { name: 'Order this pizza' }).click();
  await page.getByRole('button', { name: 'Place order' }).click();
  await expect(page.getByText('Tell us who the order is for.')).toBeVisible();
  await page.keyboard.type('Grace');
  await page.getByRole('button', { name: 'Add an extra' }).click();

  await page.getByRole('link', { name: 'Change the pizza' }).click();
  await page.getByRole('button', { name: 'Remove last piece' }).click();
  await page.goBack();
  await page.getByLabel('Promo code').fill('AGENT10');
  await page.getByRole('button', { name: 'Place order' }).click();
  await expect(page.getByText('Thank you, Grace.')).toBeVisible();
  await expect(page.getByText('$12.56')).toBeVisible();
});

test('a shared link restores the pizza, once', async ({ page }) => {
  await visit(page, '/', 'share_pizza');
  await call(page, 'add_topping', { topping: '🌶️', size: 'Small' });
  const pizza = await call(page, 'get_pizza');
  const { url } = await call(page, 'share_pizza');
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Link to this pizza')).toHaveValue(url);

  await visit(page, url, 'get_pizza');
  expect(await call(page, 'get_pizza')).toEqual(pizza);
  await expect(page).toHaveURL('/');
});

test('a damaged link and damaged orders each get a message', async ({ page }) => {
  await page.goto('/?pizza=v1.%3Cimg%3E');
  await expect(page.getByRole('alert')).toContainText('That link is damaged');
  await expect(page.getByRole('img', { name: 'Medium Classic' })).toBeVisible();

  await page.evaluate(() => localStorage.setItem('slice-and-signal.orders', '{"vers'));
  await page.getByRole('link', { name: 'Checkout' }).click();
  await page.getByLabel('Name').fill('Ada');
  await page.getByRole('button', { name: 'Place order' }).click();
  await expect(page.getByText('Thank you, Ada.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  expect(await page.evaluate(() => localStorage.getItem('slice-and-signal.orders'))).toBe('{"vers');
});

test("stopping the script at the review gives the user's pizza and draft back", async ({
  page,
}) => {
  await installClock(page);
  await page.goto('/?pizza=v1..small.bbq.11');
  await page.getByRole('link', { name: 'Order this pizza' }).click();
  await page.getByLabel('Name').fill('Grace');
  await page.getByRole('link', { name: 'Change the pizza' }).click();
  await playScript(page);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.locator('.tool-form-active')).toHaveCount(0);
  await expect(page.getByLabel('Name')).toHaveValue('Grace');
  await expect(page.getByLabel('Quantity')).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'Small BBQ' })).toBeVisible();
});

test("the script's last words follow a corrected order, and a late one", async ({ page }) => {
  const bar = page.getByRole('complementary', { name: 'Scripted agent' });
  const place = page.getByRole('button', { name: 'Place order' });
  const play = async () => {
    await page.goto('/');
    await playScript(page);
  };
  await installClock(page);

  await play();
  await page.getByLabel('Extra', { exact: true }).selectOption('tiramisu');
  await place.click();
  await expect(bar).toContainText('The kitchen could not take that order.');
  await page.getByLabel('Quantity').fill('2');
  await place.click();
  await expect(bar).toContainText(/Done. Your order number is PZ-/);
  await page.getByRole('heading', { name: 'Orders' }).waitFor();

  await play();
  // The wait for the user starts only once the promo code has been checked.
  await page.getByText('Checking the code').waitFor({ state: 'hidden' });
  await expect(async () => {
    await page.clock.fastForward('01:00');
    await expect(bar).toContainText('The script has stopped waiting', { timeout: 500 });
  }).toPass();
  await place.click();
  await expect(page.getByText('Thank you, Margherita.')).toBeVisible();
  await expect(bar).toContainText(/Done. Your order number is PZ-/);
});

import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { approve, call, expect, test, visit } from './support/demo';

async function expectSound(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)))
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
}

for (const colorScheme of ['light', 'dark'] as const) {
  for (const width of [375, 1280]) {
    test.describe(`${colorScheme} at ${width} px`, () => {
      test.use({ colorScheme, viewport: { width, height: 860 }, reducedMotion: 'reduce' });

      test('no page has an axe violation or scrolls sideways', async ({ page }) => {
        await visit(page, '/?pizza=damaged', 'add_topping');
        await call(page, 'add_topping', { topping: '🍕' });
        await expectSound(page);

        await call(page, 'open_page', { page: 'checkout' });
        await call(page, 'place_order', {
          method: 'delivery',
          extras: [{ item: 'salad', quantity: 1 }],
        });
        await expectSound(page);

        const order = call(page, 'place_order', { name: 'Ada', method: 'pickup' });
        await approve(page);
        await order;
        await page.getByText('Thank you, Ada.').waitFor();
        await expectSound(page);

        await call(page, 'open_page', { page: 'support' });
        await expectSound(page);

        await call(page, 'open_page', { page: 'partner' });
        await page.getByRole('button', { name: 'Call it for pistachio' }).waitFor();
        await expectSound(page);
      });

      test('nor does any view of the inspector', async ({ page }) => {
        await visit(page, '/', 'add_topping');
        await page.getByRole('button', { name: /^WebMCP/ }).click();
        await page.getByText('add_topping').click();
        await page.getByRole('button', { name: 'Call', exact: true }).click();
        await page.getByText('"pieces": 5').waitFor();
        for (const name of ['Tools', 'Timeline', 'Coverage', 'Advice']) {
          await page.getByRole('button', { name, exact: true }).click();
          await expect(page.getByRole('group', { name })).toBeInViewport({ ratio: 1 });
          await expectSound(page);
        }
      });
    });
  }
}

for (const reducedMotion of ['reduce', 'no-preference'] as const) {
  test(`toppings drop in only if motion is welcome: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('/?pizza=v1.basil-small-1.large.pesto.11');
    await expect(page.locator('.pieces use')).toHaveCSS(
      'animation-name',
      reducedMotion === 'reduce' ? 'none' : /drop/,
    );
  });
}

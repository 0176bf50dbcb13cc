import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';

const ask = (page: Page, name: string) =>
  page.evaluate(async (name) => JSON.parse((await lab.callAsAgent('remove', { name }))!), name);

const addTool = (page: Page) =>
  page.evaluate(() => {
    lab.add('remove', { confirm: ({ name }) => `Delete “${name}”?`, execute: (input) => input });
  });

test('only a real yes approves, and questions queue, under a strict CSP', async ({ open }) => {
  const policy = "default-src 'self'; img-src data:; require-trusted-types-for 'script'";
  const page = await open({ headers: { 'content-security-policy': policy } });
  await addTool(page);
  const dialog = page.getByRole('alertdialog');
  const [yes, no] = ['Yes', 'No'].map((name) => dialog.getByRole('button', { name }));

  const first = ask(page, '<b>Figs</b>');
  await expect(dialog).toContainText('Delete “<b>Figs</b>”?');
  await expect(dialog).toHaveCSS('border-radius', '12px');
  await expect(no).toBeFocused();
  const second = ask(page, 'Dates');
  await yes.evaluate((button: HTMLElement) => button.click());
  await expect(dialog).toContainText('Figs');
  await yes.dblclick({ delay: 100 });
  expect(await first).toEqual({ name: '<b>Figs</b>' });
  await expect(dialog).toContainText('Dates');
  await page.keyboard.press('Escape');
  expect(await second).toMatchObject({ code: 'declined' });

  const third = ask(page, 'Plums');
  await expect(no).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await third).toEqual({ name: 'Plums' });

  const fourth = ask(page, 'Pears');
  await expect(dialog).toBeVisible();
  await page.evaluate(() => lab.router.navigateByUrl('/cart'));
  expect(await fourth).toMatchObject({ code: 'cancelled' });
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('the dialog is accessible in light and dark, and fits a phone', async ({ browser, site }) => {
  const context = await browser.newContext({ viewport: { width: 320, height: 480 } });
  const page = await context.newPage();
  await page.goto(`http://localhost:${(await site()).port}/`);
  await page.waitForFunction(() => 'lab' in window);
  await addTool(page);
  const answer = ask(page, `How to train your dragon ${'x'.repeat(40)}`);
  const dialog = page.getByRole('alertdialog');
  await expect(dialog).toBeInViewport({ ratio: 1 });
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
    await page.screenshot({ path: test.info().outputPath(`${colorScheme}.png`) });
  }
  await dialog.getByRole('button', { name: 'No' }).click();
  expect(await answer).toMatchObject({ code: 'declined' });
  await context.close();
});

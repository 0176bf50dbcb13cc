import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { installClock } from './support/clock';
import { approve, call, expect, test } from './support/demo';
import { openInspector } from './support/inspector';

/** Whether a click on either end of the element would reach it. */
const isUncovered = (element: Locator) =>
  element.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [left + 12, right - 12].every((x) =>
      element.contains(document.elementFromPoint(x, (top + bottom) / 2)),
    );
  });

test('covers nothing that a call waits for, at any width', async ({ page }) => {
  for (const [width, path, tool] of [
    [375, '/checkout', 'place_order'],
    [900, '/support', 'supportRequestTool'],
    [1100, '/support', 'supportRequestTool'],
    [1280, '/checkout', 'place_order'],
  ] as const) {
    await page.setViewportSize({ width, height: 760 });
    const { inspector, button } = await openInspector(page, path);
    await inspector.getByText(tool).click();
    await button('Call').click();
    await expect(inspector).toContainText(`Waiting for the user: ${tool}`);
    await expect(button('Unfold')).toHaveCount(width === 375 ? 1 : 0);
    await expect.poll(() => isUncovered(page.locator('.tool-submit-active'))).toBe(true);
    if (tool === 'place_order')
      expect(await isUncovered(page.locator('form strong').last())).toBe(true);
    const form = (await page.locator('.tool-form-active').boundingBox())!;
    const panel = (await inspector.locator('.panel').boundingBox())!;
    if (width > 375) expect(form.x + form.width).toBeLessThan(panel.x);
  }
});

test('is resized and moved, and gives the room back', async ({ page }) => {
  const { inspector, button } = await openInspector(page, '/');
  const html = page.locator('html');
  const handle = inspector.getByRole('separator');
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(780, 300);
  await page.mouse.up();
  await expect(html).toHaveCSS('padding-right', '500px');
  await handle.press('ArrowRight');
  await expect(html).toHaveCSS('padding-right', '460px');
  await button('Dock under').click();
  await expect(html).toHaveCSS('padding', '0px 0px 360px');
  await page.keyboard.press('Escape');
  await expect(html).toHaveCSS('padding', '0px');
});

test('a form waits for the user past its answer, and then shows the outcome', async ({ page }) => {
  await installClock(page);
  const { inspector, button, answer } = await openInspector(page, '/checkout');
  await inspector.getByText('place_order').click();
  await button('Call').click();
  await expect(answer).toContainText('Waiting for the user');
  await page.clock.fastForward('00:46');
  await expect(answer).toContainText(/Waiting for the user.*awaiting_user/s);
  await approve(page);
  await expect(answer).toContainText(/place_order has left the page.*ok.*PZ-/s);
  await expect(answer).toBeInViewport();
  await button('Timeline').click();
  await expect(inspector.locator('summary')).toHaveText([/place_order\s*ok/]);
});

test('Enter on Call, then Enter again, cancels; and Escape closes', async ({ page }) => {
  for (const width of [1280, 375]) {
    await page.setViewportSize({ width, height: 760 });
    const { inspector, button, answer } = await openInspector(page, '/checkout');
    await inspector.getByText('place_order').click();
    await button('Call').press('Enter');
    await page.locator('.tool-submit-active').waitFor();
    await expect(button('Cancel')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(answer).toContainText('cancelled');
    await expect(button('Call')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(button('Tools')).toHaveCount(0);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  }
});

test('the card and the timeline agree, also across Clear', async ({ page }) => {
  const { inspector, button, answer } = await openInspector(page, '/');
  await inspector.getByText('add_topping').click();
  await button('Call').dblclick();
  await expect(answer).toContainText(/^ok.*"pieces": 5/s);
  await inspector.getByText('toggle_layer').scrollIntoViewIfNeeded();
  for (let n = 0; n < 12; n++) await call(page, 'get_pizza');
  await button('Timeline').click();
  await expect(inspector.locator('summary').first()).toBeInViewport();
  await expect(inspector.locator('summary', { hasText: 'add_topping' })).toHaveText([/ok/]);

  await call(page, 'open_page', { page: 'checkout' });
  await button('Tools').click();
  await button('Dismiss').click();
  await inspector.getByText('place_order').click();
  await button('Call').click();
  await button('Timeline').click();
  await button('Clear').click();
  await expect(inspector.locator('summary')).toHaveText([/place_order\s*Waiting for the user/]);
  await page.getByRole('button', { name: 'Not now' }).click();
  await expect(inspector.locator('summary')).toHaveText([/place_order\s*cancelled/]);
  await button('Tools').click();
  await expect(answer).toContainText(/^cancelled/);
});

test('a tour trips no warning, and the list can be downloaded', async ({ page }) => {
  const { button } = await openInspector(page, '/');
  for (const name of [
    ...Array(2).fill(['checkout', 'support', 'partner', 'build', 'orders']),
  ].flat()) {
    await call(page, 'open_page', { page: name });
  }
  await button('WebMCP 4 tools').waitFor();
  await expect(button('Advice')).toBeVisible();

  const download = page.waitForEvent('download');
  await button('Download the list').click();
  const entry = (name: string) => ({
    name,
    description: expect.any(String),
    inputSchema: expect.objectContaining({ type: 'object' }),
  });
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual({
    tools: ['get_order_status', 'list_orders', 'open_page', 'select_orders'].map(entry),
  });
});

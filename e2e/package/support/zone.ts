import { expect, type Page } from '@playwright/test';
import { callTool, listTools } from './agent';

/** Lets the app come to rest, and gives the number of change detections so far. */
function checksAtRest(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const { probe } = window as any;
    for (let frame = 0; frame < 3; frame++) {
      await probe.app.whenStable();
      await new Promise(requestAnimationFrame);
    }
    return probe.checks;
  });
}

/** The change detections that come of each thing that a user, or a script outside Angular, does. */
async function countChecks(page: Page) {
  const field = page.getByLabel('Street');
  const steps = {
    focus: () => field.focus(),
    key: () => field.press('x'),
    blur: () => field.blur(),
    click: () => page.getByText('in the cart').click(),
    mutation: () =>
      page.evaluate(() => {
        for (const each of document.querySelectorAll('form, td, button')) each.append(' ');
      }),
    request: () => page.evaluate(() => fetch('/').then((response) => response.text())),
  };
  const counts: Record<string, number> = {};
  for (const [name, step] of Object.entries(steps)) {
    const before = await checksAtRest(page);
    await step();
    counts[name] = (await checksAtRest(page)) - before;
  }
  return counts;
}

/** Compares the page without WebMCP to the same with it: listed, after calls, and in a review. */
export async function expectQuietZone(page: Page) {
  const openOrders = async () => {
    await page.getByRole('link', { name: 'Orders' }).click();
    await page.getByText('Elm').waitFor();
  };
  await openOrders();
  await expect.poll(() => listTools(page)).toContain('cancel_order');
  const listed = await countChecks(page);

  await callTool(page, 'list_orders');
  await callTool(page, 'cancel_order', { item: 'Oak' });
  const called = await countChecks(page);

  const answer = callTool(page, 'place_order', { street: 'Ash' });
  await page.locator('.tool-form-active').waitFor();
  await page.getByRole('button', { name: 'Order' }).blur();
  const reviewing = await countChecks(page);
  expect(await page.evaluate('probe.zone.hasPendingMacrotasks')).toBe(false);
  await page.getByRole('button', { name: 'Order' }).click();
  expect(await answer).toMatchObject({ ok: true });

  // An insecure page gets no polyfill either.
  await page.addInitScript(() => {
    Object.defineProperty(document, 'modelContext', { value: undefined });
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await page.goto(new URL('/', page.url()).href);
  await openOrders();
  const without = await countChecks(page);
  expect(without).toMatchObject({ key: 1, mutation: 0 });
  expect({ listed, called, reviewing }).toEqual({
    listed: without,
    called: without,
    reviewing: without,
  });
}

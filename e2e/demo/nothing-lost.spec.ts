import type { Page } from '@playwright/test';
import { installClock } from './support/clock';
import { call, expect, test, toolNames, visit } from './support/demo';
import { openInspector } from './support/inspector';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const pizza = (page: Page, name: string) => page.getByRole('img', { name, exact: true });
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const listed = (page: Page, name: string) => expect.poll(() => toolNames(page)).toContain(name);
const OWN_PIZZA = '/?pizza=v1.bacon-medium-5.small.bbq.11';

test.describe('the pizza', () => {
  test('is back after a link or a reload in the middle of the script', async ({ page }) => {
    await page.goto(OWN_PIZZA);
    await button(page, 'Watch an agent order').click();
    await pizza(page, 'Small BBQ with bacon').waitFor({ state: 'detached' });
    await follow(page, 'Checkout');
    await expect(page.getByText('Your own pizza and entries are back.')).toBeVisible();
    await expect(pizza(page, 'Small BBQ with bacon')).toBeVisible();

    await follow(page, 'Build');
    await button(page, 'Watch an agent order').click();
    await pizza(page, 'Small BBQ with bacon').waitFor({ state: 'detached' });
    await page.reload();
    await expect(pizza(page, 'Small BBQ with bacon')).toBeVisible();
  });

  test('outlives a damaged link, and is set aside by good ones', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Add Corn').click();
    await pizza(page, 'Medium Classic with corn').waitFor();
    await page.goto('/?pizza=v1.cut-sho');
    await expect(page.getByRole('alert')).toContainText('That link is damaged');
    await expect(pizza(page, 'Medium Classic with corn')).toBeVisible();

    for (const link of [OWN_PIZZA, '/?pizza=v1..large.pesto.11']) {
      await page.goto(link);
      await expect(page).toHaveURL('/');
    }
    await button(page, 'Back to Medium Classic with corn').click();
    await expect(pizza(page, 'Medium Classic with corn')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Back to/ })).toHaveText([
      'Back to Large Pesto',
      'Back to Small BBQ with bacon',
    ]);
  });
});

test.describe("the user's entries", () => {
  const name = (page: Page) => page.getByLabel('Name');
  const street = (page: Page) => page.getByLabel('Street');
  const promo = (page: Page) => page.getByLabel('Promo code');
  const agents = { name: 'Ada', address: { street: '9 Oak Road' }, promoCode: 'AGENT10' };

  async function enterOwn(page: Page) {
    await name(page).fill('Grace');
    await page.getByRole('radio', { name: 'Delivery' }).click();
    await street(page).fill('1 Elm Street');
    await page.getByLabel('City').fill('Leeds');
  }

  async function expectOwn(page: Page) {
    await expect(name(page)).toHaveValue('Grace');
    await expect(street(page)).toHaveValue('1 Elm Street');
  }

  async function visitBuild(page: Page) {
    await follow(page, 'Build');
    await follow(page, 'Order this pizza');
  }

  test('are what a reload or another page leaves of a waiting call', async ({ page }) => {
    await visit(page, '/checkout', 'place_order');
    await enterOwn(page);
    for (const [city, leave] of [
      ['York', () => page.reload()],
      ['Hull', () => visitBuild(page)],
    ] as const) {
      await listed(page, 'place_order');
      call(page, 'place_order', agents).catch(() => 'The page has reloaded.');
      await page.locator('.tool-submit-active').waitFor();
      await page.getByLabel('City').fill(city);
      await expect(page.locator('app-order-review')).toContainText(`9 Oak Road, ${city}`);
      await leave();
      await expectOwn(page);
      await expect(page.getByLabel('City')).toHaveValue(city);
      await expect(promo(page)).toHaveValue('');
      await expect(button(page, 'Not now')).toBeHidden();
    }
  });

  test('from an earlier visit come back after a failed call, which says so', async ({ page }) => {
    await visit(page, '/checkout', 'place_order');
    await enterOwn(page);
    await visitBuild(page);
    await listed(page, 'place_order');
    expect(await call(page, 'place_order', { ...agents, promoCode: 'BAD' })).toMatchObject({
      code: 'invalid_form',
      restored: ['name', 'address.street'],
    });
    await expectOwn(page);
  });

  test('come back on Cancel in the inspector, and Not now takes the rest', async ({ page }) => {
    const inspector = await openInspector(page, '/checkout');
    await enterOwn(page);
    await inspector.inspector.getByText('place_order').click();
    await inspector.input.fill(JSON.stringify(agents));
    await inspector.button('Call').click();
    await expect(inspector.answer).toContainText('Waiting for the user');
    await inspector.button('Cancel').click();
    await expectOwn(page);
    await expect(promo(page)).toHaveValue('AGENT10');
    await button(page, 'Not now').click();
    await expect(promo(page)).toHaveValue('');
    await expect(button(page, 'Not now')).toBeHidden();
  });
});

test('a request that has waited past its answer can be declined in both places', async ({
  page,
}) => {
  await installClock(page);
  const inspector = await openInspector(page, '/support');
  await inspector.inspector.getByText('supportRequestTool').click();
  for (const decline of [inspector.button('Cancel'), button(page, 'Not now')]) {
    await inspector.button('Call').press('Enter');
    await expect(inspector.answer).toContainText('Waiting for the user');
    await page.clock.fastForward('00:46');
    await expect(inspector.answer).toContainText('awaiting_user');
    await decline.click();
    await expect(inspector.answer).toContainText(/^cancelled/);
  }
  await expect(page.getByLabel('What do you need?')).toHaveValue('');
  await expect(button(page, 'Not now')).toBeHidden();
});

test('a double click sends one request, and shows no error', async ({ page }) => {
  await page.goto('/support');
  await page.getByLabel('What do you need?').selectOption('Distribution team');
  await page.getByLabel('Your question').fill('When does it come?');
  await button(page, 'Send request').dblclick();
  await expect(page.getByText('Thank you')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the focus stays near a button that goes or is disabled', async ({ page }) => {
  await page.goto('/?pizza=v1.corn-small-1_bacon-medium-5.small.bbq.11');
  await button(page, 'Remove all 5 Bacon').press('Enter');
  await expect(page.locator('li:focus')).toHaveText('Bacon');
  await button(page, 'Remove last piece').press('Enter');
  await expect(page.locator('.row:focus')).toContainText('Start again');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, reducedMotion: 'reduce' });

  test('a double tap on Call makes one call, which waits for review', async ({ page, context }) => {
    const { inspector, button } = await openInspector(page, '/checkout');
    await inspector.getByText('place_order').tap();
    await button('Call').scrollIntoViewIfNeeded();
    const box = (await button('Call').boundingBox())!;
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    // The taps carry their own times, so the test may take as long as it needs between them.
    const session = await context.newCDPSession(page);
    const start = Date.now() / 1000;
    const tap = async (after: number) => {
      const timestamp = start + after;
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [point],
        timestamp,
      });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    };

    await tap(0);
    await button('Unfold').waitFor();
    await page.locator('.tool-submit-active').evaluate((submit, { x, y }) => {
      submit.style.cssText = `position: fixed; left: ${x - 20}px; top: ${y - 20}px`;
      submit.addEventListener('click', () => (document.title = 'pressed'));
    }, point);
    await tap(0.4);
    await expect(inspector).toContainText('Waiting for the user: place_order');
    await expect(page).not.toHaveTitle('pressed');

    await tap(2);
    await page.getByRole('heading', { name: 'Orders' }).waitFor();
  });

  test('Escape on the folded inspector leaves the focus on its button', async ({ page }) => {
    const { inspector, button } = await openInspector(page, '/checkout');
    await inspector.getByText('place_order').click();
    await button('Call').press('Enter');
    await expect(button('Cancel')).toBeFocused();
    await button('Unfold').waitFor();
    await page.keyboard.press('Escape');
    await expect(button(/^WebMCP/)).toBeFocused();
  });

  test('held sideways, the inspector has room to work', async ({ page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    const { inspector, button } = await openInspector(page, '/');
    const content = await inspector.getByRole('group', { name: 'Tools' }).boundingBox();
    expect(content!.height).toBeGreaterThan(280);
    await expect(button('Close the inspector')).toBeInViewport({ ratio: 1 });
  });

  test("the kitchen's refusal is in view", async ({ page }) => {
    await visit(page, '/checkout', 'place_order');
    const salad = { item: 'salad', quantity: 1 };
    const extras = [{ item: 'tiramisu', quantity: 3 }, salad, salad, salad];
    const order = call(page, 'place_order', { name: 'Ada', extras });
    await page.locator('.tool-submit-active').tap();
    await order;
    await expect(page.getByText('only 2 × Tiramisu')).toBeInViewport({ ratio: 1 });
  });
});

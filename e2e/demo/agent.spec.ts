import { approve, call, expect, HOSTS, toolNames, visit } from './support/demo';

for (const { badge, test } of HOSTS) {
  test.describe(badge, () => {
    test('an agent builds a pizza, fills the order and reads its number after a click', async ({
      page,
    }) => {
      await visit(page, '/', 'add_topping');
      await expect(page.getByText(badge)).toBeVisible();

      await call(page, 'set_pizza_size', { number_of_persons: '5' });
      await call(page, 'set_pizza_style', { style: 'BBQ' });
      await call(page, 'toggle_layer', { layer: 'cheese-layer', action: 'remove' });
      await call(page, 'add_topping', { topping: '🍄', count: 10 });
      const picture = page.getByRole('img', { name: 'Large BBQ with mushroom, no cheese' });
      await expect(picture.locator('use')).toHaveCount(10);
      await expect(page.getByRole('radio', { name: 'BBQ' })).toBeChecked();

      await call(page, 'open_page', { page: 'checkout' });
      const order = call(page, 'place_order', {
        name: '<b>Ada</b>',
        address: { street: '1 Elm Street', city: 'Leeds' },
        method: 'delivery',
        extras: [{ item: 'lemonade', quantity: 2 }],
        promoCode: 'agent10',
      });
      await expect(page.getByLabel('Street')).toHaveValue('1 Elm Street');
      await expect(page.locator('form')).toHaveClass(/tool-form-active/);
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
      await approve(page);

      const { orderNumber, total } = await order;
      expect(total).toBe('$24.24');
      await expect(
        page.getByText(`Thank you, <b>Ada</b>. Your order number is ${orderNumber}`),
      ).toBeVisible();

      await visit(page, '/orders', 'get_order_status');
      expect(await call(page, 'get_order_status', { timeframe: 'last_7_days' })).toEqual({
        orders: [
          {
            orderNumber,
            shippingStatus: 'In the oven',
            location: expect.any(String),
            items: ['Large BBQ with mushroom, no cheese', '2 × Lemonade', 'Promo code', 'Delivery'],
            address: '1 Elm Street, Leeds',
            total,
            discount: '$2.36',
          },
        ],
      });
    });

    test("each page's tools are listed by the time open_page answers", async ({ page }) => {
      await visit(page, '/orders', 'get_order_status');
      for (const [name, tools] of Object.entries({
        checkout: 'get_pizza open_page place_order',
        support: 'list_help_articles open_page search_help supportRequestTool',
        build:
          'add_topping get_pizza manage_pizza open_page remove_topping set_pizza_size set_pizza_style share_pizza toggle_layer',
        orders: 'get_order_status list_orders open_page select_orders',
        partner: 'open_page',
      })) {
        const answer = await call(page, 'open_page', { page: name });
        expect(answer, answer.message).toMatchObject({ ok: true, page: name });
        expect((await toolNames(page)).join(' ')).toBe(tools);
      }
    });

    test("the kitchen's error reaches the agent, which corrects the order", async ({ page }) => {
      await visit(page, '/checkout', 'place_order');
      const refused = call(page, 'place_order', {
        name: 'Ada',
        extras: [{ item: 'tiramisu', quantity: 3 }],
      });
      await approve(page);
      const message = 'The kitchen has only 2 × Tiramisu left.';
      expect(await refused).toMatchObject({
        code: 'submit_failed',
        issues: [{ path: 'extras.0.quantity', message }],
      });
      await expect(page.getByText(message)).toBeVisible();

      const corrected = call(page, 'place_order', { extras: [{ quantity: 2 }] });
      await approve(page);
      expect(await corrected).toMatchObject({ total: '$24.00' });
    });

    test('the card stays with the user', async ({ page }) => {
      await visit(page, '/checkout', 'place_order');
      await page.getByLabel('Card number').fill('4242424242424242');
      expect(await call(page, 'place_order', { cardNumber: '1' })).toMatchObject({
        code: 'not_writable',
      });

      const order = call(page, 'place_order', { name: 'Ada' });
      await approve(page);
      expect(Object.keys(await order)).toEqual(['orderNumber', 'total']);
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('42424242');
    });

    test('a search submits itself, and a support request waits for the user', async ({ page }) => {
      await visit(page, '/support', 'supportRequestTool');
      expect(await call(page, 'search_help', { query: 'refund' })).toMatchObject({
        articles: [{ title: 'Refunds' }],
      });

      const request = call(page, 'supportRequestTool', {
        firstName: 'Ada',
        select: 'Distribution team',
      });
      await approve(page);
      expect(await request).toEqual({
        routedTo: 'Distribution team',
        reference: expect.stringMatching(/^SR-/),
      });
      await expect(page.getByText('Thank you, Ada.')).toBeVisible();
    });

    test('the partner shares one tool and keeps the other', async ({ page, origin }) => {
      const partner = origin.replace('localhost', '127.0.0.1');
      await page.goto('/partner');
      await page.getByRole('button', { name: 'Call it for pistachio' }).click();
      await expect(page.getByText('Pistachio is reserved. Scoops left: 3.')).toBeVisible();
      await expect(page.frameLocator('iframe').getByText('3 left')).toBeVisible();

      expect(await toolNames(page, [partner])).toEqual(['open_page', 'reserve_gelato']);
      expect(await toolNames(page.frames()[1] as any)).toEqual([
        'reserve_gelato',
        'restock_freezer',
      ]);
    });

    test('the script plays up to the review, and ends with the click', async ({ page }) => {
      await page.goto('/');
      await page.getByRole('button', { name: 'Watch an agent order' }).click();
      const bar = page.getByRole('complementary', { name: 'Scripted agent' });
      await expect(bar).toContainText('A script, not an AI');
      await page.locator('.tool-submit-active').waitFor();
      await expect(bar).toContainText('Your turn');
      expect(await page.evaluate(() => localStorage.length)).toBe(0);

      await approve(page);
      const orderNumber = await page.getByRole('heading', { name: /^PZ-/ }).innerText();
      await expect(bar).toContainText(orderNumber);
    });
  });
}

import { call, expect, HOSTS, test } from './support/demo';
import { openInspector } from './support/inspector';

for (const { badge, test } of HOSTS) {
  test(`${badge}: calls a tool from its example, and shows the call on the timeline`, async ({
    page,
  }) => {
    const { inspector, button, input, answer } = await openInspector(page, '/');
    await inspector.getByText('add_topping').click();
    await expect(inspector.getByRole('list', { name: 'Parameters' })).toContainText(
      '🍄 (Mushroom)',
    );
    await button('Call').click();
    await expect(answer).toContainText('Medium Classic with pepperoni');

    await input.fill('{ "topping": "anchovy" }');
    await button('Call').click();
    await expect(answer).toContainText('invalid_input');

    await button('Timeline').click();
    await expect(inspector.locator('summary')).toHaveText([
      /add_topping\s*failed\s*\d+ ms.*anchovy/s,
      /add_topping\s*ok/,
    ]);
    await expect(inspector).toContainText('toolactivated add_topping');
  });

  test(`${badge}: lists and calls the tool of another origin`, async ({ page }) => {
    const { inspector, button, answer } = await openInspector(page, '/partner');
    await inspector.getByText('reserve_gelato').click();
    await expect(inspector).toContainText('http://127.0.0.1:');
    await button('Call').click();
    await expect(answer).toContainText('"left": 3');
    await button('Timeline').click();
    await expect(inspector.locator('summary')).toHaveText([/reserve_gelato\s*ok/]);
  });
}

test('cancels a call that waits for the user', async ({ page }) => {
  const { inspector, button, answer } = await openInspector(page, '/checkout');
  await inspector.getByText('place_order').click();
  await button('Call').click();
  await page.locator('.tool-form-active').waitFor();
  await button('Cancel').click();
  await expect(answer).toContainText('cancelled');
  await expect(page.locator('.tool-form-active')).toHaveCount(0);
});

test('says which fields of a form are left out, why, and what to do', async ({ page }) => {
  const { inspector } = await openInspector(page, '/checkout');
  await inspector.getByText('place_order').click();
  const fields = inspector.getByRole('list', { name: 'Fields' }).getByRole('listitem');
  await expect(fields.first()).toContainText(/Offered: name, method, address.street.*promoCode/);
  await expect(fields.last()).toContainText(/Left out: cardNumber.*secret.*expose/is);
});

test('follows the list, and keeps broken JSON for the developer to mend', async ({ page }) => {
  const { inspector, button, input, answer } = await openInspector(page, '/');
  await inspector.getByText('toggle_layer').click();
  await input.fill('{ "layer": ');
  await button('Call').click();
  await expect(answer).toContainText('Not called.');

  await call(page, 'open_page', { page: 'orders' });
  await expect(inspector.locator('summary')).toHaveText([
    /get_order_status\s*readOnlyHint/,
    /list_orders\s*readOnlyHint/,
    /open_page/,
    /select_orders/,
  ]);
  await call(page, 'open_page', { page: 'build' });
  await expect(input).toHaveValue('{ "layer": ');
});

test('works by keyboard', async ({ page }) => {
  const { button, answer } = await openInspector(page, '/orders');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button('Tools').waitFor();
  await page.getByText('get_order_status').waitFor();
  await press(...Array(7).fill('Tab'), 'Enter');
  await button('Call').waitFor();
  await press('Tab', 'Tab', 'Tab', 'Enter');
  await expect(answer).toContainText('"orders": []');
  await press('Escape');
  await expect(button('Tools')).toHaveCount(0);
  await expect(button(/^WebMCP/)).toBeFocused();
});

test("shows another script's tool as text, with advice", async ({ page }) => {
  const { inspector, button, answer } = await openInspector(page, '/orders');
  const markup = '<img src="x" alt="">';
  await page.evaluate(
    (markup) =>
      (document as any).modelContext.registerTool({
        name: 'a_name_that_goes_on_for_far_too_long',
        description: markup,
        inputSchema: { type: 'object', properties: { bare: { enum: [markup] } } },
        execute: () => markup,
      }),
    markup,
  );
  await inspector.getByText(markup).click();
  await button('Call').click();
  await expect(answer).toContainText('<img src=');
  await expect(inspector.locator('img')).toHaveCount(0);

  await button('Advice 2').click();
  await expect(inspector).toContainText('the name has 36 characters');
  await expect(inspector).toContainText('no description for bare');
});

test("has no warning for the demo's own tools", async ({ page }) => {
  for (const [path, count] of Object.entries({
    '/': 9,
    '/checkout': 3,
    '/orders': 4,
    '/support': 4,
    '/partner': 2,
  })) {
    const { inspector, button } = await openInspector(page, path);
    await button(`WebMCP ${count} tools`).waitFor();
    await button(/^Advice/).click();
    await expect(inspector.locator('li strong')).toHaveText([
      'Support: available',
      'Before you deploy',
    ]);
  }
});

test('neither takes styles from the app nor gives it any', async ({ page }) => {
  const { inspector } = await openInspector(page, '/');
  const name = inspector.getByText('add_topping');
  const look = () =>
    name.evaluate((element) => {
      const style = getComputedStyle(element);
      return [...style]
        .filter((key) => !key.startsWith('--'))
        .map((key) => `${key}: ${style.getPropertyValue(key)}`);
    });
  const before = await look();
  await page.addStyleTag({
    content:
      '* { color: red !important; font-size: 40px !important; letter-spacing: 4px; text-transform: uppercase; --accent: red }',
  });
  expect(await look()).toEqual(before);

  const sheets = await page
    .locator('model-context-inspector')
    .evaluate((host) =>
      [document, host.shadowRoot!].map((root) =>
        [...root.querySelectorAll('style')].map((style) => style.textContent).join(),
      ),
    );
  expect(sheets.map((css) => [css.includes('.stage'), css.includes('.launcher')])).toEqual([
    [true, false],
    [false, true],
  ]);
});

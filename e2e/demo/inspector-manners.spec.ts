import { expect, test, visit } from './support/demo';
import { openInspector } from './support/inspector';

test('after "Not now" the card does not say that the values stay', async ({ page }) => {
  const { inspector, button, input, answer } = await openInspector(page, '/support');
  await inspector.getByText('supportRequestTool').click();
  const example = JSON.parse(await input.inputValue());
  await input.fill(JSON.stringify({ ...example, firstName: 'Ada' }));
  await button('Call').click();
  const filled = page.locator('input.tool-field-filled').first();
  await expect(filled).toHaveValue('Ada');
  const box = (await filled.elementHandle())!;

  await page.getByRole('button', { name: 'Not now' }).click();
  await expect(answer).toContainText('"code": "cancelled"');
  expect(await box.inputValue()).toBe('');
  await expect(answer).not.toContainText('does not take back');
});

test("the launcher moves off an app's fixed buttons, and back when they go", async ({ page }) => {
  await visit(page, '/orders', 'open_page');
  const launcher = page.getByRole('button', { name: /^WebMCP/ });
  const resting = (await launcher.boundingBox())!;
  await page.evaluate(() => {
    const fixed = (label: string, bottom: number) =>
      `<button onclick="this.remove()" style="position: fixed; right: 16px; bottom: ${bottom}px; height: 36px">${label}</button>`;
    document.body.insertAdjacentHTML('beforeend', fixed('Chat', 14) + fixed('Top', 66));
  });

  await expect.poll(async () => (await launcher.boundingBox())!.y).toBeLessThan(resting.y - 90);
  // Playwright presses only what nothing covers.
  for (const name of ['Top', 'Chat']) await page.getByRole('button', { name, exact: true }).click();
  await expect.poll(() => launcher.boundingBox()).toEqual(resting);
});

import { call, expect, test } from './support/demo';
import { openInspector } from './support/inspector';

test('Coverage follows the page, outlines an entry and copies its attributes', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { inspector, button } = await openInspector(page, '/orders');
  const entries = inspector.getByRole('listitem');
  const outline = inspector.locator('.outline');
  await button('Coverage').press('Enter');
  await expect(entries).toHaveText([/button\s+Add sample orders/]);

  const samples = page.getByRole('main').getByRole('button', { name: 'Add sample orders' });
  await entries.hover();
  await expect.poll(() => outline.boundingBox()).toEqual(await samples.boundingBox());
  await page.mouse.move(0, 0);
  await expect(outline).toHaveCount(0);

  // Past Advice, the close button and the list's own stop.
  for (let stop = 0; stop < 4; stop++) await page.keyboard.press('Tab');
  await expect(outline).toHaveCount(1);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button('Copied')).toBeFocused();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'toolname="press_add_sample_orders" tooldescription="Presses the button “Add sample orders”." toolConfirm',
  );

  await samples.click();
  await expect(inspector).toContainText('Nothing found on this page');
  await call(page, 'open_page', { page: 'checkout' });
  await expect(entries).toHaveText([
    /place_order\.cardNumber.*It is a secret.*toolField\(path\.cardNumber, /s,
  ]);
});

test('stays usable over a dialog in the top layer, and keeps its Escape to itself', async ({
  page,
}) => {
  const { inspector, button } = await openInspector(page, '/orders');
  // As the CDK makes one.
  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      'beforeend',
      `<div id="overlay" popover="manual" class="cdk-global-overlay-wrapper" style="width: 100%; height: 100%">
         <form role="dialog" aria-modal="true"><h2>Rename</h2><input aria-label="Title"><button>Save</button></form>
       </div>`,
    );
    const overlay = document.getElementById('overlay')!;
    overlay.showPopover();
    document.body.addEventListener('keydown', () => overlay.remove());
  });
  await button('Coverage').click();
  await expect(inspector.getByRole('listitem')).toHaveText([/^form\s+Rename/]);
  const [dialog, panel] = await Promise.all([
    page.getByRole('dialog').boundingBox(),
    inspector.locator('.panel').boundingBox(),
  ]);
  expect(dialog!.x + dialog!.width).toBeLessThanOrEqual(panel!.x);

  await page.keyboard.press('Escape');
  await expect(button('Coverage')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test("folds the frame's entries away, and brings an entry's element into view", async ({
  page,
}) => {
  const { inspector, button } = await openInspector(page, '/orders');
  await page.evaluate(() => {
    document.body.insertAdjacentHTML('afterbegin', '<button>Sign out</button>');
    const far = '<p style="margin-top: 3000px"><button>Far down</button></p>';
    document.querySelector('main')!.insertAdjacentHTML('beforeend', far);
  });
  await button('Coverage').click();
  const entries = inspector.getByRole('listitem');
  await expect(entries).toHaveText([/Add sample orders/, /Far down/]);

  const far = page.getByRole('main').getByRole('button', { name: 'Far down' });
  await expect(far).not.toBeInViewport();
  await entries.last().hover();
  await expect(far).toBeInViewport();

  await inspector.getByText("1 in the app's frame").click();
  await expect(entries.last()).toContainText('Sign out');
});

import type { Page } from '@playwright/test';
import { expect, forEachKind, test } from '../harness/fixture';

// `npm run soak` raises the number. These calls wait for real keys, so there are fewer.
const CALLS = Math.min(Math.ceil(Number(process.env['FORM_CALLS'] ?? 1500) / 25), 1000);
const hasKeyboard = new WeakSet<Page>();

forEachKind((kind) => {
  test('tabs, wizards and menus keep the promises while the user types', async ({
    page,
    origin,
  }) => {
    test.setTimeout(60_000 + CALLS * 1000);
    if (!hasKeyboard.has(page))
      await page.exposeFunction('typeKeys', (keys: string) =>
        page.keyboard.type(keys, { delay: 4 }),
      );
    hasKeyboard.add(page);
    await page.goto(`${origin}/styles.css`);
    const tally: Record<string, number> = await page.evaluate(
      `import('/property/run.js').then((m) => m.runPresses('${kind}', ${CALLS}))`,
    );
    console.log(`answers ${kind} ${JSON.stringify(tally)}`);
    // The promises would hold trivially if calls never got far.
    expect(Object.keys(tally)).toEqual(
      expect.arrayContaining([
        'save awaiting_user',
        'more pressed',
        'more declined',
        'more listed',
      ]),
    );
  });
});

import type { Page } from '@playwright/test';
import { started } from './fixtures';

/** Puts a second shop into a frame of the page. */
export async function embed(page: Page, src: string, allow = '') {
  const attached = page.waitForEvent('frameattached');
  await page.evaluate(
    (attributes) =>
      new Promise((onload) =>
        document.body.append(
          Object.assign(document.createElement('iframe'), attributes, { onload }),
        ),
      ).then(() => undefined),
    { src, allow },
  );
  const frame = await attached;
  await started(frame);
  return frame;
}

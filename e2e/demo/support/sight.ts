import type { Locator } from '@playwright/test';

/** Whether it is in the window from top to bottom, with nothing over it. */
export function isInSight(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [2, height / 2, height - 2].every((down) =>
      element.contains(document.elementFromPoint(x + width / 2, y + down)),
    );
  });
}

import type { Page } from '@playwright/test';

/**
 * Fakes the time and the timers of the pages opened from now on, but leaves their frames real. With
 * Playwright's `requestAnimationFrame`, a date input can be painted before its first change
 * detection, and Signal Forms then throws NG0950 from its `animationstart` listener.
 */
export async function installClock(page: Page): Promise<void> {
  await page.context().addInitScript(() => {
    (window as any).realFrames = { requestAnimationFrame, cancelAnimationFrame };
  });
  await page.clock.install();
  await page.addInitScript(() => Object.assign(window, (window as any).realFrames));
}

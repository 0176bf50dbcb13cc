import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.mjs';
import { serve } from '../e2e/support/static-server.mjs';

// Cross-origin isolation gives `performance.now()` its fine steps.
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Chromium with WebMCP, on the timing app. */
export async function openLab(folder) {
  const server = await serve(folder, { headers: () => ISOLATED });
  const browser = await chromium.launch(launchOptions());
  return {
    version: browser.version(),

    /** Runs `work` on a fresh page. */
    async onPage(work) {
      const page = await browser.newPage();
      await page.goto(server.origin);
      await page.waitForFunction(() => window.scenes);
      const result = await work({
        page,
        devtools: await page.context().newCDPSession(page),
        /** Sets a scene, and gives a function that plays one round of it. */
        async scene(name, argument) {
          const set = ([name, argument]) => window.scenes[name](window.stage, argument);
          const handle = await page.evaluateHandle(set, [name, argument]);
          return () => handle.evaluate((scene) => scene.round());
        },
      });
      await page.close();
      return result;
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Plays the sides in turn, each first equally often, and gives each side's rounds. */
export async function interleave(sides, { rounds, warmUp }) {
  const results = sides.map(() => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (let turn = 0; turn < sides.length; turn++) {
      const index = (turn + round + warmUp) % sides.length;
      const result = await sides[index]();
      if (round >= 0) results[index].push(result);
    }
  }
  return results;
}

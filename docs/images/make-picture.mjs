// Builds the demo and takes pizza-maker.png again:
//   node scripts/toolchain.mjs node docs/images/make-picture.mjs
import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../e2e/support/browser.mjs';
import { serve } from '../../e2e/support/static-server.mjs';

const CALLS = [
  ['set_pizza_size', { number_of_persons: 8 }],
  ['add_topping', { topping: '🍕', count: 9, size: 'Large' }],
  ['add_topping', { topping: '🍄', count: 8 }],
  ['add_topping', { topping: '🫒', count: 9, size: 'Small' }],
  ['add_topping', { topping: '🌿', count: 7 }],
  ['add_topping', { topping: '🍍', count: 5000 }],
];

execFileSync(process.execPath, ['node_modules/@angular/cli/bin/ng.js', 'build', 'demo-app']);
const server = await serve('dist/demo-app/browser');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({
    viewport: { width: 1480, height: 900 },
    reducedMotion: 'reduce',
  });
  await page.goto(server.origin);
  await page.getByRole('button', { name: 'WebMCP 9 tools' }).click();
  await page.evaluate(async (calls) => {
    const tools = await document.modelContext.getTools();
    for (const [name, input] of calls) {
      await document.modelContext.executeTool(
        tools.find((tool) => tool.name === name),
        input,
      );
    }
  }, CALLS);
  await page.getByRole('button', { name: 'Timeline' }).click();
  await page.getByText('failed', { exact: true }).click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/images/pizza-maker.png' });
} finally {
  await browser.close();
  server.close();
}

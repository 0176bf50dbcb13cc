import { readFileSync } from 'node:fs';
import { expect, HOSTS, visit } from './support/demo';

const [consoleLine] = readFileSync('README.md', 'utf8').match(/^await document\..*$/m)!;

for (const { badge, test } of HOSTS) {
  test(`the README's console line adds mushrooms: ${badge}`, async ({ page }) => {
    await visit(page, '/', 'add_topping');
    await page.evaluate(`(async () => { ${consoleLine} })()`);
    await expect(page.getByRole('img', { name: /with mushroom/ }).locator('use')).toHaveCount(8);
  });
}

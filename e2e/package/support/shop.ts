import { expect, type Page } from '@playwright/test';
import { type UserApp } from './user-app';

/** Turns a new app into a shop with a service tool, an autosubmit form and a reviewed form. */
export function writeShop(app: UserApp) {
  for (const file of ['app.ts', 'cart.ts', 'order-form.ts', 'search-form.ts']) app.copy(file);
  app.copy('app-test.ts', 'src/app/app.spec.ts');
}

export function listTools(page: Page) {
  return page.evaluate(async () => {
    const tools = await (document as any).modelContext?.getTools();
    return tools?.map((tool: any) => tool.name);
  });
}

function callTool(page: Page, name: string, input: object) {
  return page.evaluate(
    async ({ name, input }) => {
      const { modelContext } = document as any;
      const tool = (await modelContext.getTools()).find((tool: any) => tool.name === name);
      return JSON.parse(await modelContext.executeTool(tool, input));
    },
    { name, input },
  );
}

/** Uses each of the shop's tools as an agent would, through `document.modelContext` alone. */
export async function shopAsAgent(page: Page) {
  await expect.poll(() => listTools(page)).toEqual(['place_order', 'search', 'set_quantity']);

  expect(await callTool(page, 'set_quantity', { count: 0 })).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: 'count' }],
  });
  expect(await callTool(page, 'set_quantity', { count: '3' })).toEqual({ total: 27 });
  await expect(page.getByText('3 in the cart')).toBeVisible();

  expect(await callTool(page, 'search', { query: 'ma' })).toEqual(['margherita', 'marinara']);

  const answer = callTool(page, 'place_order', { street: '1 Main Street' });
  await expect(page.getByLabel('Street')).toHaveValue('1 Main Street');
  await expect(page.locator('.tool-form-active')).toHaveCSS('outline-style', 'dashed');
  await page.getByRole('button', { name: 'Order' }).click();
  expect(await answer).toEqual({ street: '1 Main Street', count: 3 });
}

import { expect, type Page } from '@playwright/test';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readPage } from '../../../scripts/docs/page.mjs';
import { callTool, listTools } from './agent';
import { CHECKOUT } from './run';
import { type UserApp } from './user-app';

/** The sample in a page of the manual that holds this text. */
export function sample(page: string, text: string): string {
  const { samples } = readPage(join(CHECKOUT, 'docs', page));
  return samples.find(({ code }: { code: string }) => code.includes(text))!.code;
}

export function hasInspector(build: string) {
  const files = globSync(join(build, '**/*.*'));
  return files.some((file) => readFileSync(file, 'utf8').includes('WebMCP inspector'));
}

/** Turns a new app into the shop, with the further pages in the folder `own`. */
export function writeShop(
  app: UserApp,
  own: string,
  { config = 'src/app/app.config.ts', routes = 'src/app/app.routes.ts' } = {},
) {
  app.copy('shop');
  app.copy('plain');
  app.copy(own);
  rmSync(app.path('src/app/app.spec.ts'));
  app.write('src/app/app.html', '<router-outlet />');
  app.edit(config, /^/, "import { shopProviders } from './shop/config';\n");
  app.edit(config, 'providers: [', '$&shopProviders,');
  app.edit(routes, /^/, "import { shopRoutes } from './shop/config';\n");
  app.edit(routes, /^/, `import { ownRoutes } from './${own}/routes';\n`);
  app.edit(routes, 'Routes = []', 'Routes = shopRoutes(ownRoutes)');
}

/** Builds a bare entry file that imports `/forms`. */
export function buildWithForms(app: UserApp) {
  app.write('src/forms.ts', "export { ReactiveFormTool } from 'ngx-model-context/forms';");
  const config = { extends: './tsconfig.json', files: ['src/forms.ts'], references: [] };
  app.write('tsconfig.forms.json', JSON.stringify(config));
  const options = ['--browser=src/forms.ts', '--ts-config=tsconfig.forms.json'];
  return app.exec('ng', 'build', '-c=development', '--output-path=dist/forms', ...options);
}

/** Uses a tool, both kinds of form, a button, a list and the navigation tool. */
export async function shopAsAgent(page: Page) {
  await expect.poll(() => listTools(page)).toEqual(['open_page', 'search', 'set_quantity']);

  expect(await callTool(page, 'set_quantity', { count: 0 })).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: 'count' }],
  });
  expect(await callTool(page, 'set_quantity', { count: '3' })).toEqual({ total: 27 });
  await expect(page.getByText('3 in the cart')).toBeVisible();

  expect(await callTool(page, 'search', {})).toMatchObject({ issues: [{ path: 'query' }] });
  expect(await callTool(page, 'search', { query: 'ma' })).toEqual(['margherita', 'marinara']);

  // Read at once, with no retry: each call must have waited for its requests.
  const shown = () => page.locator('td:first-child').allTextContents();
  expect(await callTool(page, 'open_page', { page: 'orders' })).toMatchObject({ ok: true });
  expect(await shown()).toEqual(['Elm', 'Oak']);
  expect(await callTool(page, 'list_orders')).toMatchObject({
    rows: ['Elm', 'Oak'].map((item) => ({ cells: { Street: item }, item })),
  });
  // Only Angular's private record of the view tells the notice from a record.
  expect(await callTool(page, 'list_refunds')).toMatchObject({ rows: [] });

  expect(await callTool(page, 'cancel_order', { item: 'Oak' })).toMatchObject({ ok: true });
  expect(await shown()).toEqual(['Elm']);
  expect(await callTool(page, 'cancel_order', { item: 'Elm' })).toMatchObject({
    code: 'request_failed',
    status: 500,
  });

  const order = async (street: string) => {
    const answer = callTool(page, 'place_order', { street });
    await review(page, street);
    return answer;
  };
  expect(await order('Nowhere')).toMatchObject({ code: 'request_failed', status: 422 });
  expect(await order('Gate')).toMatchObject({ code: 'request_failed', status: 200 });
  expect(await order('Ash')).toMatchObject({ ok: true, accepted: true });
  expect(await shown()).toEqual(['Elm', 'Ash']);
}

/** The user sees what the agent has filled in, and sends it. */
export async function review(page: Page, street: string) {
  await expect(page.getByLabel('Street')).toHaveValue(street);
  await expect(page.locator('.tool-form-active')).toHaveCSS('outline-style', 'dashed');
  await page.getByRole('button', { name: 'Order' }).click();
}

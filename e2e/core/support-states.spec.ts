import type { Page } from '@playwright/test';
import { expect, INSECURE_NAME, SHOP_TOOLS, test } from './support/fixtures';

const stateOf = (page: Page) =>
  page.evaluate(async () => {
    const ref = lab.add('extra');
    const names = await lab.names();
    return { support: lab.service.support(), status: ref.status(), names, errors: lab.errors };
  });
const idle = { status: 'inactive', names: [], errors: [] };

/** Collects the text of every script that the page downloads. */
const recordScripts = (scripts: Promise<string>[]) => (page: Page) =>
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );

test('without the API: unsupported, and silent', async ({ open }) => {
  expect(await stateOf(await open({ host: 'none' }))).toEqual({ support: 'unsupported', ...idle });
});

test('on an insecure page: insecure, even with a polyfill', async ({ open }) => {
  const page = await open({ host: 'w3c', hostname: INSECURE_NAME });
  expect(await stateOf(page)).toEqual({ support: 'insecure', ...idle });
});

for (const headers of [{ 'permissions-policy': 'tools=()' }, { 'origin-agent-cluster': '?0' }]) {
  test(`under ${Object.keys(headers)}: blocked, and silent`, async ({ open }) => {
    expect(await stateOf(await open({ headers }))).toEqual({ support: 'blocked', ...idle });
  });
}

test('an element named modelContext does not hide the API', async ({ open }) => {
  const page = await open({
    before: (page) =>
      page.route(/\?host=/, async (route) => {
        const html = await (await route.fetch()).text();
        const body = html.replace('<body>', '<body><form name="modelContext"></form>');
        await route.fulfill({ contentType: 'text/html', body });
      }),
  });
  expect(await page.evaluate(() => String(Reflect.get(document, 'modelContext')))).toContain(
    'Form',
  );
  expect(await page.evaluate(() => lab.names())).toEqual(SHOP_TOOLS);
});

for (const host of ['none', 'native'] as const) {
  test(`the validator is downloaded only with WebMCP: ${host}`, async ({ open }) => {
    const scripts: Promise<string>[] = [];
    await stateOf(await open({ host, before: recordScripts(scripts) }));
    const code = (await Promise.all(scripts)).join();
    expect(code.includes('unevaluatedProperties')).toBe(host === 'native');
  });
}

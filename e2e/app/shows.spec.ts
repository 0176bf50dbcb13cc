import { test as base, expect } from '@playwright/test';
import { serveAdmin } from './admin/server.mjs';

const test = base.extend<{ call: (name: string, input?: object) => Promise<any> }>({
  async call({ page }, use) {
    const server = await serveAdmin('dist/e2e-admin/browser');
    await page.goto(server.origin);
    await page.waitForFunction('document.modelContext.getTools().then((all) => all.length)');
    await use((name, input = {}) =>
      page.evaluate(
        async ([name, input]) => {
          const { modelContext } = document as any;
          const tool = (await modelContext.getTools()).find((each) => each.name === name);
          return JSON.parse(await modelContext.executeTool(tool, input));
        },
        [name, input] as const,
      ),
    );
    server.close();
  },
});

test('open_page shows the first rows, cut at a whole one, and next goes on', async ({ call }) => {
  const { shows } = await call('open_page', { page: 'orders' });
  expect(JSON.stringify(shows).length).toBeLessThanOrEqual(1500);
  const { rows, next, total } = shows.list_orders;
  expect([next, total]).toEqual([rows.length + 1, 55]);
  expect([...rows, ...(await call('list_orders', { from: next })).rows]).toEqual(
    (await call('list_orders')).rows,
  );
});

test('find goes to the lists of the page that opens, or of the one that is open', async ({
  call,
}) => {
  const found = await call('open_page', { page: 'customers', find: 'garcia' });
  expect(found.shows.list_customers).toMatchObject({ searched: 60, rows: { length: 10 } });
  expect((await call('open_page', { find: 'ines costa' })).shows.list_customers.rows).toMatchObject(
    [{ item: 'Inés Costa' }],
  );
  expect(await call('open_page', { page: 'new_order', find: 'Ada' })).toMatchObject({
    message: expect.stringContaining('no list'),
  });
});

test("a press that opens a record's page has its tools and its values", async ({ call }) => {
  await call('open_page', { page: 'warehouses' });
  expect(
    (await call('act_on_warehouse', { item: 'Depot Graz', action: 'Edit' })).page,
  ).toMatchObject({
    tools: ['open_page', 'read_warehouse', 'save_warehouse'],
    shows: { read_warehouse: { name: 'Depot Graz', city: 'Graz', capacity: 1000 } },
  });
});

test('a press that changes its row says how', async ({ call }) => {
  await call('open_page', { page: 'orders', find: 'SO-1130' });
  expect(await call('act_on_order', { item: 'SO-1130', action: 'Ship' })).toMatchObject({
    accepted: true,
    changed: { Status: 'Shipped' },
  });
});

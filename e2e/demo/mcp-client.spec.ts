import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { approve, expect, test } from './support/demo';
import { joinBrowser, startClient } from '../support/mcp-client';

let client: Client;
test.afterEach(() => client.close());

/** The text that a model would read. */
async function ask(name: string, input: object = {}): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: { pageId: 1, ...input } });
  const text = (content as { text: string }[]).map(({ text }) => text).join('\n');
  expect(isError, text).toBeFalsy();
  return text;
}

async function execute(toolName: string, input: object): Promise<any> {
  const text = await ask('execute_webmcp_tool', { toolName, input: JSON.stringify(input) });
  const { status, output } = JSON.parse(text.slice(0, text.lastIndexOf('\n}') + 2));
  expect(status).toBe('Completed');
  return output;
}

test('a real MCP client corrects its input, builds a pizza and orders it', async ({ origin }) => {
  const profile = test.info().outputPath('profile');
  client = await startClient(profile);
  await ask('navigate_page', { url: origin });
  await expect.poll(() => ask('list_webmcp_tools')).toMatch(/add_topping.*Mushroom/);

  expect(await execute('set_pizza_size', { size: 'Huge' })).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: 'size', message: expect.stringContaining('Extra Large') }],
  });
  await execute('set_pizza_size', { size: 'Extra Large' });
  expect(await execute('add_topping', { topping: '🫒', count: 10 })).toMatchObject({
    pizza: 'Extra Large Classic with olive',
  });

  await execute('open_page', { page: 'checkout' });
  const tools = await ask('list_webmcp_tools');
  expect(tools).toMatch(/place_order.*promoCode/);
  expect(tools).not.toMatch(/add_topping|cardNumber/);

  const [page] = (await joinBrowser(profile)).contexts()[0].pages();
  const order = execute('place_order', { name: 'Ada' });
  await approve(page);
  const { orderNumber, total } = await order;
  expect(total).toBe('$19.20');
  await expect(page.getByRole('heading', { name: /^PZ-/ })).toHaveText(orderNumber);
});

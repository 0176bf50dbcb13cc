import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { startClient, startPlaywrightClient } from '../support/mcp-client';
import { expect, test } from './support/fixtures';

const ANSWERS = {
  text: 'Two "large" pizzas.',
  nothing: { ok: true },
  failure: { ok: false, isError: true, code: 'sold_out', message: 'Sold out.' },
};

/** Runs in the page, as source text. */
async function addTools() {
  while (!('lab' in window)) await new Promise((resolve) => setTimeout(resolve, 50));
  const inputSchema = { type: 'object', properties: { kind: { type: 'string' } } };
  const execute = ({ kind }: any) => {
    if (kind === 'failure') throw new lab.ToolError('Sold out.', { code: 'sold_out' });
    return kind === 'text' ? 'Two "large" pizzas.' : undefined;
  };
  lab.add('plain', { inputSchema, execute });
  lab.add('typed', { inputSchema, execute, outputSchema: { type: 'string' } });
  await lab.names();
}

async function expectAnswers(call: (name: string, input: { kind: string }) => Promise<unknown>) {
  for (const name of ['plain', 'typed']) {
    for (const [kind, answer] of Object.entries(ANSWERS)) {
      expect(await call(name, { kind }), `${kind} from ${name}`).toEqual(answer);
    }
  }
}

async function ask(client: Client, name: string, input: object) {
  const { content, isError } = await client.callTool({ name, arguments: { ...input } });
  return { text: (content as { text: string }[]).map(({ text }) => text).join('\n'), isError };
}

test.describe('text, no result and a failure arrive as such, with an outputSchema too', () => {
  let client: Client | undefined;
  test.afterEach(() => client?.close());

  test("through Playwright's page.webmcp", async ({ open }) => {
    const page = await open();
    await page.evaluate(addTools);
    expect(await page.webmcp.tools()).toContainEqual(
      expect.objectContaining({ name: 'typed', description: 'A test tool.' }),
    );
    await expectAnswers((name, input) => page.webmcp.callTool(name, input));
  });

  test('through Playwright MCP', async ({ site }) => {
    client = await startPlaywrightClient(test.info().outputPath());
    await ask(client, 'browser_navigate', { url: (await site()).origin });
    await ask(client, 'browser_evaluate', { function: String(addTools) });
    await ask(client, 'browser_snapshot', {});
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('webmcp_typed');

    await expectAnswers(async (name, input) => {
      const { text, isError } = await ask(client!, `webmcp_${name}`, input);
      expect(Boolean(isError), text).toBe(input.kind === 'failure');
      return JSON.parse(/untrusted:\n(.*?)(\n###|$)/s.exec(text)![1]);
    });
  });

  test('through chrome-devtools-mcp', async ({ site }) => {
    client = await startClient(test.info().outputPath('profile'));
    await ask(client, 'navigate_page', { pageId: 1, url: (await site()).origin });
    await ask(client, 'evaluate_script', { pageId: 1, function: String(addTools) });

    await expectAnswers(async (toolName, sent) => {
      const input = JSON.stringify(sent);
      const { text } = await ask(client!, 'execute_webmcp_tool', { pageId: 1, toolName, input });
      return JSON.parse(text.slice(0, text.lastIndexOf('\n}') + 2)).output;
    });
  });
});

import { expect, test } from './support/fixtures';

test("@mcp-b/global's MCP client gets tidied input through, and failures as errors", async ({
  open,
}) => {
  const page = await open({ host: 'mcp-b-global' });
  const inputSchema = {
    type: 'object',
    properties: { n: { type: 'integer' }, m: { type: 'integer' } },
  };
  const seen = await page.evaluate(async (inputSchema) => {
    lab.add('echo', { inputSchema, execute: (input) => input });
    lab.add('refuse', {
      outputSchema: { type: 'object', required: ['total'] },
      execute: () => Promise.reject(new lab.ToolError('Sold out.')),
    });
    const outputSchema = { type: 'object', required: ['total'] };
    lab.add('total', { outputSchema, execute: () => ({ total: 3 }) });
    lab.add('nothing', { outputSchema });
    lab.add('text', { outputSchema: { type: 'string' }, execute: () => 'Done.' });
    lab.add('page', { execute: () => ({ content: [{ id: 1 }], totalPages: 3 }) });
    await lab.names();

    // The bridge speaks JSON-RPC over this window's messages.
    let lastId = 0;
    const request = (method: string, params: object) =>
      new Promise<any>((resolve) => {
        const id = ++lastId;
        addEventListener('message', ({ data }) => {
          const isReply = data.direction === 'server-to-client' && data.payload?.id === id;
          if (isReply) resolve(data.payload.result ?? data.payload);
        });
        const payload = { jsonrpc: '2.0', id, method, params };
        postMessage({
          channel: 'mcp-default',
          type: 'mcp',
          direction: 'client-to-server',
          payload,
        });
      });
    const clientInfo = { name: 'test', version: '1' };
    await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
    return {
      listed: (await request('tools/list', {})).tools.find(({ name }: any) => name === 'echo'),
      tidied: await request('tools/call', { name: 'echo', arguments: { n: '2', m: null } }),
      invalid: await request('tools/call', { name: 'echo', arguments: { n: 'two' } }),
      page: await request('tools/call', { name: 'page', arguments: {} }),
      total: await request('tools/call', { name: 'total', arguments: {} }),
      nothing: await request('tools/call', { name: 'nothing', arguments: {} }),
      text: await request('tools/call', { name: 'text', arguments: {} }),
      refused: await request('tools/call', { name: 'refuse', arguments: {} }),
    };
  }, inputSchema);

  const failure = (text: string) => ({
    isError: true,
    content: [{ text: expect.stringContaining(text) }],
  });
  expect(seen).toMatchObject({
    listed: { inputSchema },
    tidied: { isError: false, content: [{ text: '{"n":2}' }] },
    invalid: failure('invalid_input'),
    page: { isError: false, content: [{ text: '{"content":[{"id":1}],"totalPages":3}' }] },
    total: { isError: false, structuredContent: { total: 3 } },
    nothing: { isError: false, structuredContent: { ok: true } },
    text: { isError: false, content: [{ text: 'Done.' }] },
    refused: failure('Sold out.'),
  });
});

import { readFileSync } from 'node:fs';
import { expect, test } from './support/demo';
import { startClient } from './support/mcp-client';

test("Lighthouse's WebMCP audits pass on a page with a form", async ({ origin }) => {
  const client = await startClient(test.info().outputPath('profile'));
  const ask = async (name: string, input: object = {}) =>
    JSON.stringify(await client.callTool({ name, arguments: { pageId: 1, ...input } }));
  try {
    await ask('navigate_page', { url: origin });
    await expect.poll(() => ask('list_webmcp_tools')).toContain('open_page');
    await ask('execute_webmcp_tool', { toolName: 'open_page', input: '{"page":"checkout"}' });
    expect(await ask('list_webmcp_tools')).toContain('place_order');

    const summary = await ask('lighthouse_audit', { mode: 'navigation' });
    const report = /\/[\w/.-]+report\.json/.exec(summary)?.[0];
    expect(report, summary).toBeDefined();
    const { audits } = JSON.parse(readFileSync(report!, 'utf8'));
    const webMcp = Object.values<any>(audits).filter(({ id }) => id.startsWith('webmcp-'));
    expect(audits['webmcp-schema-validity']).toMatchObject({ score: 1 });
    expect(webMcp.filter(({ score }) => score !== null && score < 1)).toEqual([]);
  } finally {
    await client.close();
  }
});

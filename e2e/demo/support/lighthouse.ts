import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startClient } from '../../support/mcp-client';

/** Runs Lighthouse on a page that lists this tool, and expects its WebMCP audits to pass. */
export async function expectAuditsToPass(url: string, toolName: string): Promise<void> {
  const client = await startClient(test.info().outputPath('profile'));
  const ask = async (name: string, input: object = {}) =>
    JSON.stringify(await client.callTool({ name, arguments: { pageId: 1, ...input } }));
  try {
    await ask('navigate_page', { url });
    await expect.poll(() => ask('list_webmcp_tools'), { timeout: 20_000 }).toContain(toolName);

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
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { type Browser, chromium } from '@playwright/test';
import { chromiumPath, launchOptions, QUIET_FLAGS } from './browser.mjs';

const SERVER = 'node_modules/chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js';

/** Starts `chrome-devtools-mcp`, whose browser keeps its profile in the empty folder `profile`. */
export function startClient(profile: string): Promise<Client> {
  const chromeArgs = [
    '--enable-features=WebMCP',
    '--no-sandbox',
    // The server talks through the pipe. The port is for the test, to play the user.
    '--remote-debugging-pipe',
    '--remote-debugging-port=0',
    ...QUIET_FLAGS,
  ];
  return connect({
    args: [
      SERVER,
      '--categoryExperimentalWebmcp',
      '--headless',
      `--userDataDir=${profile}`,
      `--executablePath=${chromiumPath()}`,
      '--no-usage-statistics',
      '--no-performance-crux',
      ...chromeArgs.map((arg) => `--chromeArg=${arg}`),
    ],
    env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
  });
}

/** Starts Playwright MCP, which keeps its files in `folder`. */
export function startPlaywrightClient(folder: string): Promise<Client> {
  const config = join(folder, 'config.json');
  const browser = {
    browserName: 'chromium',
    isolated: true,
    launchOptions: { ...launchOptions({ light: true }), headless: true, chromiumSandbox: false },
  };
  writeFileSync(config, JSON.stringify({ browser, outputDir: folder }));
  return connect({ args: ['node_modules/playwright/cli.js', 'mcp', '--config', config] });
}

async function connect(server: { args: string[]; env?: Record<string, string> }): Promise<Client> {
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, stderr: 'ignore', ...server }),
  );
  return client;
}

/** Joins the browser that the server has started. The server cannot click while its call waits. */
export function joinBrowser(profile: string): Promise<Browser> {
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  return chromium.connectOverCDP(`http://127.0.0.1:${port}`);
}

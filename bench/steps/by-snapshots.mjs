import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import assert from 'node:assert';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { launchOptions } from '../../e2e/support/browser.mjs';

const FOLDER = resolve('dist/bench/snapshots');
/** Of Playwright MCP's tools, those that work a page. */
const USABLE =
  /snapshot|click|type|select_option|fill_form|navigate|press_key|wait_for|find|dialog/;

/**
 * An agent with Playwright MCP and no WebMCP. It knows each page's address. It takes a snapshot where
 * it needs an element's reference, and checks an outcome with the cheaper `browser_find`.
 */
export async function snapshotsAgent(origin, count) {
  mkdirSync(FOLDER, { recursive: true });
  const launch = { ...launchOptions({ webmcp: false }), headless: true, chromiumSandbox: false };
  const browser = { browserName: 'chromium', isolated: true, launchOptions: launch };
  writeFileSync(`${FOLDER}/config.json`, JSON.stringify({ browser, outputDir: FOLDER }));
  const args = [resolve('node_modules/playwright/cli.js'), 'mcp', '--config', 'config.json'];
  const client = new Client({ name: 'steps', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: FOLDER }));
  let seen = '';

  async function call(name, input = {}) {
    const { content, isError } = await client.callTool({
      name: `browser_${name}`,
      arguments: input,
    });
    const text = content.map((part) => part.text).join('\n');
    assert(!isError, text);
    count.call(text);
    if (['snapshot', 'find'].includes(name)) seen = text;
  }

  /** The last element of that role and name in what the agent has read. */
  function target(role, name) {
    const refs = [...seen.matchAll(new RegExp(`${role} "${name}".*?\\[ref=(\\w+)`, 'gi'))];
    assert(refs.length, `No ${role} "${name}" in:\n${seen}`);
    return refs.at(-1)[1];
  }
  const click = (role, name) => call('click', { target: target(role, name) });

  async function open(path) {
    await call('navigate', { url: `${origin}/${path}` });
    await call('snapshot');
  }

  async function search({ many, name }) {
    await open(many);
    await call('type', { target: target('textbox', 'Search'), text: name, submit: true });
  }

  async function press(task, role, action) {
    await search(task);
    await call('snapshot');
    await click(role, action);
  }

  async function save({ values, choices = {}, says = 'Saved' }) {
    const button = target('button', 'Save');
    const fields = Object.entries(values).map(([name, value]) => ({
      name,
      type: 'textbox',
      target: target('(?:textbox|spinbutton)', name),
      value: `${value}`,
    }));
    await call('fill_form', { fields });
    for (const [name, choice] of Object.entries(choices)) {
      await click('combobox', name);
      await call('find', { text: choice });
      await click('option', choice);
    }
    await call('click', { target: button });
    await call('find', { text: says });
  }

  return {
    async start() {
      await client.callTool({ name: 'browser_navigate', arguments: { url: origin } });
      const tools = (await client.listTools()).tools.filter(({ name }) => USABLE.test(name));
      return tools
        .map(({ name, description, inputSchema }) =>
          JSON.stringify({ name, description, inputSchema }),
        )
        .join('\n');
    },
    async 'look up'(task) {
      await search(task);
      await call('find', { text: task.name });
    },
    async add(task) {
      await open(`${task.many}/new`);
      await save(task);
    },
    async press(task) {
      await press(task, 'button', task.action);
      await call('find', { text: 'Done' });
    },
    async edit(task) {
      await press(task, 'link', 'Edit');
      await call('snapshot');
      await save(task);
    },
    async delete(task) {
      await press(task, 'button', 'Delete');
      await call('find', { text: 'Cancel' });
      await click('button', 'Delete');
      await call('find', { text: task.says ?? 'Deleted' });
    },
    close: () => client.close(),
  };
}

import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../../e2e/support/browser.mjs';

/** An agent with the page's WebMCP tools. It reads each answer, and each tool that is new or has changed. */
export async function toolsAgent(origin, count) {
  const browser = await chromium.launch(launchOptions({ light: true }));
  const page = await browser.newPage();
  let known = new Set();

  async function readTools() {
    const listed = await page.evaluate(async () =>
      (await document.modelContext.getTools()).map(({ name, description, inputSchema }) =>
        JSON.stringify({ name, description, inputSchema }),
      ),
    );
    const fresh = listed.filter((tool) => !known.has(tool)).join('\n');
    known = new Set(listed);
    return fresh;
  }

  async function call(name, input) {
    const answer = await page.evaluate(
      async ([name, input]) => {
        const tool = (await document.modelContext.getTools()).find((each) => each.name === name);
        return document.modelContext.executeTool(tool, input);
      },
      [name, input],
    );
    count.call(answer + (await readTools()));
    return JSON.parse(answer);
  }

  /** The user reviews a filled form, and saves it. */
  async function save({ one, values, choices }) {
    const saving = call(`save_${one}`, { ...values, ...choices });
    await page.locator('.tool-submit-active').click();
    await saving;
  }

  async function press({ one, many, name }, action) {
    const { shows } = await call('open_page', { page: many, find: name });
    return call(`act_on_${one}`, { item: shows[`list_${many}`].rows[0].item, action });
  }

  return {
    async start() {
      await page.goto(origin);
      const names = async () => (await document.modelContext.getTools()).map(({ name }) => name);
      await expect.poll(() => page.evaluate(names)).toContain('open_page');
      known = new Set();
      return readTools();
    },
    'look up': ({ many, name }) => call('open_page', { page: many, find: name }),
    async add(task) {
      await call('open_page', { page: `new_${task.one}` });
      await save(task);
    },
    press: (task) => press(task, task.action),
    async edit(task) {
      await press(task, 'Edit');
      await save(task);
    },
    async delete(task) {
      const { id } = await press(task, 'Delete');
      await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
      await call('get_outcome', { id });
    },
    close: () => browser.close(),
  };
}

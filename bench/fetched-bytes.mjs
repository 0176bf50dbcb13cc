import { chromium } from '@playwright/test';
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchOptions } from '../e2e/support/browser.mjs';
import { serve } from '../e2e/support/static-server.mjs';

/**
 * The gzip size of each script that Chromium has fetched for a built app: once it has started, and
 * after a call of its one tool with each of the `inputs`.
 */
export async function fetchedBytes(folder, { webmcp, inputs = [] }) {
  const server = await serve(folder);
  const browser = await chromium.launch(launchOptions({ webmcp, light: true }));
  try {
    const page = await browser.newPage();
    const scripts = new Map();
    page.on('request', (request) => {
      const { pathname } = new URL(request.url());
      if (!pathname.endsWith('.js')) return;
      scripts.set(pathname, gzipSync(readFileSync(folder + pathname), { level: 9 }).length);
    });
    await page.goto(server.origin, { waitUntil: 'networkidle' });
    await page.locator('button, table').first().waitFor();
    const steps = [new Map(scripts)];
    for (const input of inputs) {
      const answer = await page.evaluate(async (input) => {
        const [tool] = await document.modelContext.getTools();
        return JSON.parse(await document.modelContext.executeTool(tool, input));
      }, input);
      assert(answer.ok, JSON.stringify(answer));
      steps.push(new Map(scripts));
    }
    return steps;
  } finally {
    await browser.close();
    server.close();
  }
}

export const total = (scripts) => [...scripts.values()].reduce((sum, bytes) => sum + bytes, 0);

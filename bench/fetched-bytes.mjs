import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchOptions } from '../e2e/support/browser.mjs';
import { serve } from '../e2e/support/static-server.mjs';

/** The gzip size of each script that Chromium fetches for a built app. */
export async function fetchedBytes(folder, { webmcp }) {
  const server = await serve(folder);
  const browser = await chromium.launch(launchOptions({ webmcp }));
  try {
    const page = await browser.newPage();
    const scripts = new Map();
    page.on('request', (request) => {
      const { pathname } = new URL(request.url());
      if (!pathname.endsWith('.js')) return;
      scripts.set(pathname, gzipSync(readFileSync(folder + pathname), { level: 9 }).length);
    });
    await page.goto(server.origin, { waitUntil: 'networkidle' });
    await page.locator('button').waitFor();
    return scripts;
  } finally {
    await browser.close();
    server.close();
  }
}

export const total = (scripts) => [...scripts.values()].reduce((sum, bytes) => sum + bytes, 0);

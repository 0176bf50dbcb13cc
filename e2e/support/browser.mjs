import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The system's Chromium: `CHROME_BIN`, else the first one on `PATH`. */
export function chromiumPath(names = NAMES) {
  const candidates = process.env.CHROME_BIN
    ? [process.env.CHROME_BIN]
    : names.flatMap((name) =>
        process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
      );
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium 156 or later. Install it (Debian: apt-get install chromium), ' +
      'or set CHROME_BIN to the path of a Chrome binary.',
  );
}

export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/**
 * Playwright's launch options for a browser with WebMCP, or for one without. `light` prefers the
 * headless shell: the same engine with no browser window round it, which opens a page in half the time.
 */
export function launchOptions({ webmcp = true, light = false } = {}) {
  return {
    executablePath: chromiumPath(light ? ['chromium-headless-shell', ...NAMES] : NAMES),
    args: [...QUIET_FLAGS, `--${webmcp ? 'enable' : 'disable'}-features=WebMCP`],
  };
}

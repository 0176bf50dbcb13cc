import assert from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { buildApp } from './build.mjs';
import { fetchedBytes, total } from './fetched-bytes.mjs';
import { measureKitSizes } from './kit-sizes.mjs';
import { bytes, printTable } from './table.mjs';

const APPS = [
  { app: 'tool', label: 'One tool', budget: 3000 },
  { app: 'form', label: 'One Signal Form', budget: 6000 },
];

// Words of a warning that only the adapter for reactive forms holds.
const REACTIVE_ADAPTER = 'outside the form element';

/** Prints what the library adds to an app's scripts, and gives the budgets that it breaks. */
export async function measureSizes({ withBuiltIn }) {
  const library = readFileSync(
    'dist/ngx-model-context/fesm2022/ngx-model-context-forms.mjs',
    'utf8',
  );
  assert(library.includes(REACTIVE_ADAPTER), 'The reactive adapter needs a new marker.');

  const rows = [];
  const broken = [];
  const folders = {};
  for (const { app, label, budget } of APPS) {
    const fetched = async (folder, webmcp = false) => total(await fetchedBytes(folder, { webmcp }));
    const without = await fetched(buildApp(`size/${app}-without`));
    const folder = (folders[app] = buildApp(`size/${app}-library`));
    const eager = (await fetched(folder)) - without;
    const lazy = (await fetched(folder, true)) - without - eager;
    const builtIn =
      withBuiltIn && bytes((await fetched(buildApp(`size/${app}-built-in`))) - without);

    rows.push([label, bytes(eager), bytes(budget), bytes(lazy), builtIn || 'not built']);
    if (eager > budget) broken.push(`${label} adds ${bytes(eager)}, past ${bytes(budget)}.`);
    const scripts = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
    if (scripts.some((script) => script.includes(REACTIVE_ADAPTER))) {
      broken.push(`${label} ships the adapter for reactive forms.`);
    }
  }
  printTable(['App', 'Without WebMCP', 'Target', 'Lazy, with WebMCP', 'Built-in'], rows);
  return [...broken, ...(await measureKitSizes(folders.form))];
}

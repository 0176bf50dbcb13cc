import { buildApp } from './build.mjs';
import { fetchedBytes, total } from './fetched-bytes.mjs';
import { measureKitSizes } from './kit-sizes.mjs';
import { bytes, printTable } from './table.mjs';

const STEPS = ['Without WebMCP', 'To list', 'With a call', 'With a call that is tidied'];
// A budget stops growth.
const FORM = { budgets: [6000, 45_000, 100_000], inputs: [{ street: 'Elm' }, { street: 7 }] };
const APPS = [
  {
    app: 'tool',
    label: 'One tool',
    budgets: [3000, 14_000, 30_873],
    inputs: [{ count: 2 }, { count: '3' }],
    hasBuiltIn: true,
  },
  { app: 'form', label: 'One Signal Form', ...FORM, hasBuiltIn: true },
  { app: 'reactive', label: 'One reactive form', ...FORM },
  {
    app: 'list',
    label: 'One list',
    budgets: [6700, 23_000, 95_000],
    inputs: [{ from: 1 }, { from: '2' }],
  },
];

/** Prints what the library adds to an app's scripts, and gives the budgets that it breaks. */
export async function measureSizes({ withBuiltIn }) {
  const plain = async (folder) => total((await fetchedBytes(folder, { webmcp: false }))[0]);
  const rows = [];
  const broken = [];
  const folders = {};
  for (const { app, label, budgets, inputs, hasBuiltIn } of APPS) {
    const without = await plain(buildApp(`size/${app}-without`));
    const folder = (folders[app] = buildApp(`size/${app}-library`));
    const shell = await plain(folder);
    const lazy = await fetchedBytes(folder, { webmcp: true, inputs });
    const sizes = [shell - without, ...lazy.map((scripts) => total(scripts) - shell)];
    const builtIn = withBuiltIn && hasBuiltIn && (await plain(buildApp(`size/${app}-built-in`)));

    rows.push([label, ...sizes.map(bytes), builtIn ? bytes(builtIn - without) : '']);
    budgets.forEach((budget, step) => {
      if (sizes[step] > budget) broken.push(`${label}, ${STEPS[step]}: past ${bytes(budget)}.`);
    });
  }
  printTable(['App', ...STEPS, 'Built-in'], rows);
  return [...broken, ...(await measureKitSizes(folders.form))];
}

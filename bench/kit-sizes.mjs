import assert from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fetchedBytes } from './fetched-bytes.mjs';
import { bytes, printTable } from './table.mjs';

const BUDGET = 4000;

// Words that only that kit's adapters hold.
const KITS = {
  Material: 'mat-chip-row',
  PrimeNG: 'maxDateCount',
  'ng-select': 'bindValue',
  'ng-bootstrap': 'markDisabled',
  'ng-zorro': 'nzServerSearch',
  Ionic: 'dualKnobs',
  'ngx-mask': 'thousandSeparator',
};

/**
 * Prints what each kit's adapters weigh in the build of an app that has a form and no kit, and
 * gives the promises that are broken: that app fetches none, and one kit is one small download.
 */
export async function measureKitSizes(folder) {
  const [fetched] = await fetchedBytes(folder, { webmcp: true });
  const scripts = readdirSync(folder).map((file) => ({
    path: `/${file}`,
    source: readFileSync(`${folder}/${file}`, 'utf8'),
  }));
  const rows = [];
  const broken = [];
  for (const [kit, marker] of Object.entries(KITS)) {
    const chunks = scripts.filter(({ source }) => source.includes(marker));
    assert.equal(chunks.length, 1, `The adapters for ${kit} need a new marker.`);
    const [{ path, source }] = chunks;
    const size = gzipSync(source, { level: 9 }).length;
    const imported = [...source.matchAll(/(?:from|import)\s*["'`]\.(\/[^"'`]+)/g)];

    rows.push([kit, bytes(size), bytes(BUDGET)]);
    if (size > BUDGET) broken.push(`The adapters for ${kit} are past ${bytes(BUDGET)}.`);
    if (fetched.has(path)) broken.push(`An app without a kit fetches the adapters for ${kit}.`);
    if (imported.some(([, other]) => !fetched.has(other))) {
      broken.push(`The adapters for ${kit} take more than one download.`);
    }
  }
  printTable(['Adapters', 'Fetched with that kit', 'Target'], rows);
  return broken;
}

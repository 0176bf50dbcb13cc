import { buildApp } from './build.mjs';
import { interleave, openLab } from './lab.mjs';
import { ownBytes, ownTime } from './own-share.mjs';
import { bytes, milliseconds, printTable, ratio } from './table.mjs';

const COMPARISONS = [
  ['A checked read-only call, over the raw tool', 'readOnlyCall', 'library', 'raw'],
  ['An unchecked built-in call, over the raw tool', 'readOnlyCall', 'built-in', 'raw'],
  ['Filling and submitting 50 fields, over built-in', 'fillAndSubmit', 'library', 'built-in'],
  ['The same, over typing and clicking with no library', 'fillAndSubmit', 'library', 'none'],
  ['A keystroke in 500 fields, over no library', 'keystroke', 'library', 'none'],
  ['A keystroke in 500 rows beside a counter', 'keystrokeByCounter', 'library', 'none'],
  ['A keystroke beside a mat-select of 5,000', 'keystrokeBySelect', 'library', 'none'],
  ['A render of 5,000 unread rows, over no library', 'renderUnreadList', 'library', 'none'],
];

const LISTS = [
  ['Reading 50 of 5,000 rendered rows, over 50 of 50', 'readFirstRows', 5000, 50],
  ['Reading all of 2,000 rows with buttons, over 200', 'readAllRows', 2000, 200],
  ['Reading 100 columns, over 10', 'readColumns', 100, 10],
  ['Reading all of a 1 MB text, over 100 kB', 'readText', 1000, 100],
];

const GROWTH = [
  ['100 to 1,000 tools', 'manyTools', 100],
  ['50 to 500 fields', 'manyFields', 50],
  ['100 to 1,000 rows', 'manyRows', 100],
  ['50 to 500 rows of three ngModel fields', 'ngModelRows', 50],
  ['10 to 100 tabs', 'manyTabs', 10],
  ['15 to 150 rows by toolAdd', 'addedRows', 15],
  ['100 labels in 500 options, to 1,000 in 5,000', 'manyLabels', 100],
  ['90 kB to 900 kB of input', 'largeInput', 90],
];

/** A page each: on one page, the form that is made first runs slower, whichever it is. */
function onTwoPages(lab, name, sides, how) {
  return lab.onPage((first) =>
    lab.onPage(async (second) => {
      const rounds = [await first.scene(name, sides[0]), await second.scene(name, sides[1])];
      return interleave(rounds, how);
    }),
  );
}

export const lists = (lab) => compare(lab, LISTS, { rounds: 5, warmUp: 3 });

export async function compare(lab, comparisons = COMPARISONS, how = { rounds: 30, warmUp: 20 }) {
  const rows = [];
  for (const [label, name, ...sides] of comparisons) {
    const [ours, theirs] = [[], []];
    for (let pair = 0; pair < 4; pair++) {
      const swap = (both) => (pair % 2 ? both.toReversed() : both);
      const rounds = swap(await onTwoPages(lab, name, swap(sides), how));
      ours.push(...rounds[0]);
      theirs.push(...rounds[1]);
    }
    rows.push([label, ratio(ours, theirs), `${milliseconds(ours)}, ${milliseconds(theirs)}`]);
  }
  printTable(['Measure', 'Ratio', 'Medians'], rows);
}

export async function grow(lab) {
  const rows = [];
  for (const [label, name, size] of GROWTH) {
    await lab.onPage(async ({ scene, devtools }) => {
      const [large, small] = [await scene(name, size * 10), await scene(name, size)];
      // Starting a profiler has a cost of its own, so each profile holds the same amount of work.
      const tenSmall = async () => {
        let total = 0;
        for (let count = 0; count < 10; count++) total += await small();
        return total;
      };
      const measure = (how, warmUp) =>
        interleave([() => how(devtools, large), async () => (await how(devtools, tenSmall)) / 10], {
          rounds: 11,
          warmUp,
        });
      const whole = await measure((_, round) => round(), 4);
      const time = await measure(ownTime, 1);
      const memory = await measure(ownBytes, 0);
      rows.push([label, ratio(...time), ratio(...memory), ratio(...whole), milliseconds(whole[0])]);
    });
  }
  printTable(['Ten times the work', 'Own time', 'Own memory', 'With Angular', 'The larger'], rows);
}

/** In a development build, where Angular checks each view twice. */
export async function checkboxes() {
  const lab = await openLab(buildApp('timing/main', { isDevelopment: true }));
  const rounds = await lab.onPage((first) =>
    lab.onPage(async (second) => {
      const sides = [
        await first.scene('manyCheckboxes', 300),
        await second.scene('manyCheckboxes', 30),
      ];
      return interleave(sides, { rounds: 15, warmUp: 4 });
    }),
  );
  await lab.close();
  const row = [
    '300 Material checkboxes, over 30',
    ratio(...rounds),
    '12×',
    rounds.map(milliseconds).join(', '),
  ];
  printTable(['In a development build', 'Ratio', 'Target', 'Medians'], [row]);
}

/** A short first churn fills the caches and compiles the code, which is no leak. */
export async function churn(lab) {
  const kept = await lab.onPage(async ({ page, devtools }) => {
    const heapAfter = async (count) => {
      await page.evaluate((count) => window.scenes.churnTools(window.stage, count), count);
      await page.evaluate((count) => window.scenes.churnForms(window.stage, count / 10), count);
      for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize;
    };
    const before = await heapAfter(200);
    const once = await heapAfter(10_000);
    return [once - before, (await heapAfter(10_000)) - once];
  });
  const label = 'Heap kept after 10,000 calls, 10,000 registrations and 1,000 forms';
  printTable(
    ['Measure', 'Result'],
    [
      [label, bytes(kept[0])],
      ['The same work again, once the code is compiled', bytes(kept[1])],
    ],
  );
}

/** On fresh pages, with the chunks served from loopback. */
export async function startUp(lab) {
  const runs = [];
  for (let run = 0; run < 9; run++) {
    runs.push(
      await lab.onPage(({ page }) => page.evaluate(() => window.scenes.firstCalls(window.stage))),
    );
  }
  const all = (key) => runs.map((run) => run[key]);
  printTable(
    ['On a fresh page', 'Median'],
    [
      ['From start-up until the lazy runtime is ready', milliseconds(all('runtime'))],
      ['The first call of a tool', milliseconds(all('tool'))],
      ['The first call of a form of 50 fields', milliseconds(all('form'))],
      ['The same, over its calls 12 to 21', ratio(all('form'), all('laterForm'))],
    ],
  );
}

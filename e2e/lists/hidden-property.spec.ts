import * as fc from 'fast-check';
import { expect, test } from './support';

test.use({ kind: 'reactive' });

const WAYS_TO_HIDE = [
  'hidden',
  'aria-hidden="true"',
  'toolIgnore',
  'style="display: none"',
  'style="visibility: hidden"',
  'style="opacity: 0"',
  'style="position: absolute; left: -9999px"',
  'class="gone"',
];
const PLANTS = [
  ...WAYS_TO_HIDE.map((way) => `<span ${way}>LEAK</span>`),
  ...WAYS_TO_HIDE.map((way) => `<div ${way}><b>LEAK</b><a href="/LEAK">LEAK</a></div>`),
  '<span style="font-size: 0">LEAK</span>',
  '<span style="position: absolute; width: 1px; height: 1px; overflow: hidden">LEAK</span>',
  '<input type="password" value="LEAK-word" />',
  '<input autocomplete="cc-number" value="LEAK-card" />',
  '<input type="hidden" value="LEAK" />',
  '<details><summary></summary>LEAK <b>LEAK</b></details>',
  '<i data-note="LEAK"></i><!-- LEAK --><template>LEAK</template><style>/* LEAK */</style>',
];

const list = fc.record({
  layout: fc.constantFrom('table', 'grid', 'cards'),
  headers: fc.array(fc.constantFrom('Name', '', '__proto__', 'constructor', 'column 2'), {
    minLength: 1,
    maxLength: 4,
  }),
  padding: fc.constantFrom(0, 0, 200),
  rows: fc.array(
    fc.record({
      hiddenBy: fc.oneof(fc.constant(''), fc.constant(''), fc.constantFrom(...WAYS_TO_HIDE)),
      plant: fc.constantFrom('', ...PLANTS),
    }),
    { maxLength: 130, size: 'max' },
  ),
});

function htmlOf({ layout, headers, padding, rows }) {
  const [whole, row, header, cell] = {
    table: ['table', 'tr', 'th', 'td'],
    grid: ['div role="grid"', 'div role="row"', 'div role="columnheader"', 'div role="gridcell"'],
    cards: ['ul', 'li', '', 'p'],
  }[layout];
  const tag = (start, inside, more = '') => `<${start} ${more}>${inside}</${start.split(' ')[0]}>`;
  const head = header && tag(row, headers.map((text) => tag(header, text)).join(''));
  const body = rows.map(({ hiddenBy, plant }, r) => {
    const text = (c) => (hiddenBy ? 'LEAK' : `r${r}c${c}; ${'x'.repeat(padding)}`);
    const cells = headers.map((_, c) => tag(cell, text(c) + (layout === 'cards' ? '' : plant)));
    return tag(row, cells.join('') + (layout === 'cards' ? plant : ''), hiddenBy);
  });
  return `<style>.gone { display: none }</style>${tag(whole, head + body.join(''))}`;
}

test('nothing hidden comes out, and paging gives each seen cell once', async ({ form, page }) => {
  await form.open(() => ({
    model: {},
    template: '',
    page: `<div toolText toolname="text" tooldescription="All.">
      <div id="list" toolList toolname="list" tooldescription="Rows."></div></div>`,
  }));
  await form.tools();
  const readAll = async (name) => {
    const answers = [await form.call({}, name)];
    while (answers.at(-1).next) answers.push(await form.call({ from: answers.at(-1).next }, name));
    for (const each of answers) {
      expect(each.ok).toBe(true);
      expect(JSON.stringify(each).length).toBeLessThanOrEqual(12_000);
    }
    return answers;
  };
  await fc.assert(
    fc.asyncProperty(list, async (each) => {
      await page.locator('#list').evaluate((host, html) => (host.innerHTML = html), htmlOf(each));
      const seen = each.rows.flatMap(({ hiddenBy }, r) => (hiddenBy ? [] : r));
      const cells = seen.flatMap((r) => each.headers.map((_, c) => `r${r}c${c};`));
      for (const name of ['list', 'text']) {
        const answers = await readAll(name);
        const text = JSON.stringify(answers);
        expect(text).not.toContain('LEAK');
        expect(text.match(/r\d+c\d;/g) ?? []).toEqual(cells);
        if (name === 'list') expect(answers.at(-1).total).toBe(seen.length);
      }
    }),
    { seed: 21, numRuns: 25, endOnFailure: true },
  );
});

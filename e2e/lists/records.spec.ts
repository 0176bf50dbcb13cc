import { expect, LIST, names, open, persons, readAll, table, test } from './support';

test.use({ kind: 'reactive' });

const NONE = { ok: true, rows: [], from: 1, total: 0 };

for (const notice of ['Keine Einträge', '該当なし', 'No. 5 glaze']) {
  for (const [layout, html] of Object.entries({
    cards: `<div toolList ${LIST}>@for (p of people(); track p.id) { <div>{{ p.name }}</div> } @empty { <div>${notice}</div> }</div>`,
    items: `<ul toolList ${LIST}>@for (p of people(); track p.id) { <li>{{ p.name }}</li> } @if (!people().length) { <li>${notice}</li> }</ul>`,
    'one column': `<table ${LIST}><tr><th>Name</th></tr>@for (p of people(); track p.id) { <tr><td>{{ p.name }}</td></tr> } @empty { <tr><td>${notice}</td></tr> }</table>`,
  })) {
    test(`"${notice}" in ${layout} is a notice or a record by how it came to be`, async ({
      form,
      page,
    }) => {
      await open(form, html, (page) => page.people.set([]));
      expect(await form.call({}, 'list')).toEqual(NONE);
      await page.evaluate((name) => (window as any).page.people.set([{ id: 1, name }]), notice);
      const one = await form.call({}, 'list');
      expect([names(one), one.total]).toEqual([[notice], 1]);
      await form.inPage((w) => w.page.people.set([]));
      expect(await form.call({}, 'list')).toEqual(NONE);
    });
  }
}

test('a wrapper whose table has gone has no records', async ({ form }) => {
  await open(
    form,
    `<section toolList ${LIST}><h2>People</h2><p>All of them.</p><button>New</button>
      @if (s().isFull) { <table><tr><th>Name</th></tr>@for (p of people().slice(0, 2); track p.id) { <tr><td>{{ p.name }}</td></tr> }</table> }
      @else { <div class="alert">Nichts gefunden</div><div class="alert">Bitte anlegen</div> }</section>`,
  );
  expect(await form.call({}, 'list')).toEqual(NONE);
  await form.set({ isFull: true });
  expect(await form.call({}, 'list')).toMatchObject({ total: 2 });
  await form.set({ isFull: false });
  expect(await form.call({}, 'list')).toEqual(NONE);
});

test('a card that is a component, or stands beside chips, a sum and dividers, is counted once', async ({
  form,
}) => {
  await open(
    form,
    `<div toolList ${LIST}><div>@for (chip of ['All of the people', 'Only the new ones']; track chip) { <button>{{ chip }}</button> }</div>
      <mat-list>@for (p of people().slice(0, s().count ?? 3); track p.id) { <mat-list-item>{{ p.name }}</mat-list-item><mat-divider /> }</mat-list>
      <p>Summe: 3</p></div>`,
  );
  expect(await form.call({}, 'list')).toMatchObject({
    rows: persons(1, 3).map((text) => ({ text })),
    total: 3,
  });
  await form.set({ count: 1 });
  expect(await form.call({}, 'list')).toMatchObject({ rows: [{ text: 'Person 1' }], total: 1 });
  await form.set({ count: 0 });
  expect(await form.call({}, 'list')).toEqual(NONE);
});

test('titles, sums and spacers among the rows are never counted', async ({ form }) => {
  await open(
    form,
    `<table ${LIST}><thead><tr><th>Name</th><th>Age</th><th>Pay</th></tr></thead><tbody>
      <tr style="height: 0"><td></td><td></td><td></td></tr>
      @for (group of [0, 2]; track group) { <tr><th colspan="3">Team {{ group }}</th></tr>
        @for (p of people().slice(group, group + 2); track p.id) { <tr><td>{{ p.name }}</td><td>1</td><td>2</td></tr><tr><td colspan="3"></td></tr> } }
      <tr><td colspan="2">合計</td><td>8</td></tr>
      @if (s().hasOdd) { <tr><td>Sum</td><td>4</td><td>8</td></tr> }</tbody></table>`,
  );
  const answer = await form.call({}, 'list');
  expect(names(answer)).toEqual([
    'Team 0',
    ...persons(1, 2),
    'Team 2',
    ...persons(3, 4),
    '合計 | 8',
  ]);
  expect(answer.total).toBe(4);
  // This one cannot be told from a record.
  await form.set({ hasOdd: true });
  const odd = await form.call({}, 'list');
  expect([names(odd).at(-1), odd.total, odd.partial]).toEqual(['Sum', undefined, true]);
});

test("a flex table's details are no records", async ({ form }) => {
  await open(
    form,
    `<mat-table toolList ${LIST} [dataSource]="three" multiTemplateDataRows>
      @for (key of ['name', 'id']; track key) { <ng-container [matColumnDef]="key">
        <mat-header-cell *matHeaderCellDef>{{ key === 'id' ? 'Id' : 'Name' }}</mat-header-cell><mat-cell *matCellDef="let p">{{ p[key] }}</mat-cell></ng-container> }
      <ng-container matColumnDef="more"><mat-cell *matCellDef="let p"><div [style]="p.id === 2 ? '' : 'height: 0; overflow: hidden'">About {{ p.name }}</div></mat-cell></ng-container>
      <mat-header-row *matHeaderRowDef="['name', 'id']" /><mat-row *matRowDef="let p; columns: ['name', 'id']" /><mat-row *matRowDef="let p; columns: ['more']" /></mat-table>`,
    (page) => (page.three = page.people().slice(0, 3)),
  );
  const answer = await form.call({}, 'list');
  expect([names(answer), answer.total]).toEqual([
    [...persons(1, 2), 'About Person 2', 'Person 3'],
    3,
  ]);
});

test('a tree gives its levels, and a total only once nothing is folded', async ({ form }) => {
  await open(
    form,
    `<mat-tree #tree toolList ${LIST} toolRowActions="act" [dataSource]="top" [childrenAccessor]="childrenOf">
      <mat-nested-tree-node *matTreeNodeDef="let node">{{ node.name }}</mat-nested-tree-node>
      <mat-nested-tree-node *matTreeNodeDef="let node; when: isBranch" isExpandable>
        <div><button matTreeNodeToggle aria-label="Toggle"></button>{{ node.name }}</div>
        <div [hidden]="!tree.isExpanded(node)" role="group"><ng-container matTreeNodeOutlet /></div></mat-nested-tree-node></mat-tree>`,
    (page) => {
      page.top = [{ name: 'Clay', children: [{ name: 'Red' }, { name: 'White' }] }];
      page.childrenOf = (node) => node.children ?? [];
      page.isBranch = (_, node) => Boolean(node.children);
    },
  );
  const clay = { text: 'Clay', level: 1, item: 'Clay', buttons: ['Toggle'] };
  expect(await form.call({}, 'list')).toEqual({
    ok: true,
    rows: [{ ...clay, expanded: false }],
    from: 1,
    partial: true,
  });
  await form.call({ item: 'Clay', action: 'Toggle' }, 'act');
  expect(await form.call({}, 'list')).toMatchObject({
    rows: [
      { ...clay, expanded: true },
      { text: 'Red', level: 2 },
      { text: 'White', level: 2 },
    ],
    total: 3,
  });
});

test('cards in groups that a loop repeats are each a row', async ({ form }) => {
  const cards = `@for (p of people().slice(group, group + 2); track p.id) { <li>{{ p.name }}</li> }`;
  await open(
    form,
    `<div toolList ${LIST}>@for (group of [0, 2]; track group) { <section><h3>Team {{ group }}</h3><ul>${cards}</ul></section> }</div>
    <ul toolList toolname="flat" tooldescription="The same.">@for (group of [0, 2]; track group) { <h3>Team {{ group }}</h3>${cards} }</ul>`,
  );
  const rows = ['Team 0', ...persons(1, 2), 'Team 2', ...persons(3, 4)];
  // A title over lines may as well be one record.
  const nested = await form.call({}, 'list');
  expect([names(nested), nested.total]).toEqual([rows, undefined]);
  const flat = await form.call({}, 'flat');
  expect([names(flat), flat.total]).toEqual([rows, 4]);
});

test('a table in a shadow root is read', async ({ form }) => {
  await form.open((kit) => ({
    model: {},
    template: '',
    page: '<app-shadow toolList toolname="list" tooldescription="The people." />',
    state: {
      imports: [
        kit.component(
          `<table><tr><th>Name</th><th toolIgnore>Wage</th></tr>@for (name of names(); track name) { <tr><td>{{ name }}</td><td>900</td></tr> }</table>`,
          (self) => ((window as any).names = self.names = kit.signal(['Ada', 'Bo'])),
          { selector: 'app-shadow', encapsulation: kit.ViewEncapsulation.ShadowDom },
        ),
      ],
    },
  }));
  await form.tools();
  expect(await form.call({}, 'list')).toMatchObject({
    rows: [{ cells: { Name: 'Ada' } }, { cells: { Name: 'Bo' } }],
    total: 2,
  });
  await form.inPage((w) => w.names.set(['Cy', 'Di']));
  expect((await form.call({}, 'list')).rows).toEqual([
    { cells: { Name: 'Cy' } },
    { cells: { Name: 'Di' } },
  ]);
});

const CELLS: [html: string, reads: unknown][] = [
  ['<i class="pi pi-check"></i>', '[icon: check]'],
  ['<mat-icon>close</mat-icon>', '[icon: close]'],
  ['<i class="fa fa-solid fa-check"></i><span class="sr">Ja</span>', 'Ja'],
  ['<span title="Aktiv"><svg width="9" height="9"></svg></span>', 'Aktiv'],
  ['<i role="img" name="pen" aria-label="Has a note"></i>', 'Has a note'],
  ['<i role="img" name="gear"></i> Backup', 'Backup'],
  [
    '<span style="display: inline-block; width: 9px; height: 9px; background: red"></span>',
    '[graphic]',
  ],
  [
    '<span aria-label="3 von 5"><mat-icon>star</mat-icon><mat-icon>star_border</mat-icon></span>',
    '3 von 5',
  ],
  ['<mat-icon style="color: gold">star</mat-icon><mat-icon>star</mat-icon>', '[graphic]'],
  ['<span toolValue="4 of 5">★★★★☆</span>', '4 of 5'],
  ['<mat-icon [attr.toolValue]="1 + 1">star</mat-icon> stars', '2 stars'],
  ['<progress value="40" max="100"></progress>', '40%'],
  ['<div role="progressbar" aria-valuenow="3" aria-valuemax="5" style="height: 4px"></div>', '3/5'],
  ['<span class="minus">12</span>', '−12'],
  ['<del>640</del> 590', '~~640~~ 590'],
  ['€24<sup>50</sup>', '€24 50'],
  ['<button aria-pressed="false">S</button><button aria-pressed="true">M</button>', 'S [x] M'],
  ['<img alt="Ada" width="9" height="9" /> Ada', 'Ada'],
  ['<img alt="Gold" width="9" height="9" /> Ada', 'Gold Ada'],
  ['<button><i class="bi bi-pencil"></i></button>', '[icon: pencil]'],
  ['<input type="checkbox" checked />', true],
  ['', ''],
];

test('a cell reads as a person reads it', async ({ form, page }) => {
  await open(
    form,
    `<table ${LIST}><tr><th>Name</th><th>Shows</th></tr>${CELLS.map(([html]) => `<tr><td>x</td><td>${html}</td></tr>`).join('')}</table>`,
  );
  await page.addStyleTag({
    content: `.minus::before { content: '−' } .pi::before { content: '\\e909' } .sr { position: absolute; width: 1px; height: 1px; overflow: hidden }`,
  });
  const { rows } = await form.call({}, 'list');
  expect(rows.map(({ cells }, index) => [CELLS[index][0], cells.Shows])).toEqual(CELLS);
});

test('an icon in a text or a card is read where it is a value, and not where it adorns', async ({
  form,
}) => {
  await open(
    form,
    `<div toolText toolname="read" tooldescription="Ada."><p><mat-icon>mail</mat-icon> ada&#64;example.org</p><p>Paid: <mat-icon>check</mat-icon></p>
      <dl><dt>Active</dt><dd><i class="bi bi-x"></i></dd></dl><div><button><mat-icon>edit</mat-icon></button></div></div>`,
  );
  expect((await form.call({}, 'read')).text).toBe(
    'ada@example.org\nPaid: [icon: check]\nActive\n[icon: x]',
  );
});

test('columns gives only those cells, and names a wrong one', async ({ form }) => {
  await open(
    form,
    table('people().slice(0, 2)', {
      more: 'toolRowActions="act"',
      headers: '<th>Größe</th><th></th>',
      cells: '<td>L</td><td><button>Edit</button></td>',
    }),
  );
  expect((await form.call({}, 'list')).rows[0]).toEqual({
    cells: { Name: 'Person 1', Größe: 'L' },
    item: 'Person 1',
    buttons: ['Edit'],
  });
  expect((await readAll(form, { columns: ['größe'] }))[0].rows[0]).toEqual({
    cells: { Größe: 'L' },
    item: 'Person 1',
  });
  expect(await form.call({ columns: ['Age'] }, 'list')).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: 'columns.0', message: expect.stringContaining('"Name", "Größe"') }],
  });
});

const TWO = '@for (p of people().slice(0, 2); track p.id)';
const CARDS: [kind: string, html: string, rows: string[], total: number | undefined][] = [
  ['alerts', `${TWO} { <div role="alert">{{ p.name }}</div> }`, persons(1, 2), 2],
  ['buttons', `${TWO} { <button>{{ p.name }}</button> }`, persons(1, 2), 2],
  [
    'buttons in a wrapper',
    `<div>${TWO} { <button>{{ p.name }}</button> }</div>`,
    persons(1, 2),
    undefined,
  ],
  [
    'terms',
    `<dl>${TWO} { <dt>{{ p.name }}</dt><dd>Lyon</dd> }</dl>`,
    ['Person 1\nLyon', 'Person 2\nLyon'],
    2,
  ],
  [
    'cards with tags',
    `${TWO} { <div>{{ p.name }} @for (tag of ['a', 'b']; track tag) { <span>{{ tag }}</span> }</div> }`,
    ['Person 1 ab', 'Person 2 ab'],
    2,
  ],
  ['cards under a condition', `${TWO} { @if (p.id) { <p>{{ p.name }}</p> } }`, persons(1, 2), 2],
  [
    'cards with a title each',
    `${TWO} { @if (p.id) { <b>T{{ p.id }}</b> } <p>{{ p.name }}</p> }`,
    ['T1', 'Person 1', 'T2', 'Person 2'],
    2,
  ],
  [
    'links after a pinned one',
    `<a href="/0">Pinned</a>${TWO} { <a href="/{{ p.id }}">{{ p.name }}</a> }`,
    ['Pinned', ...persons(1, 2)],
    undefined,
  ],
  ['items that are written out', '<ul><li>Ada</li><li>Bo</li></ul>', ['Ada', 'Bo'], 2],
  [
    'tiles that are written out',
    '<div class="tile">Ada</div><div class="tile">Bo</div>',
    ['Ada', 'Bo'],
    2,
  ],
  [
    'one tile that is written out',
    '<div class="tile">No. 5 glaze</div>',
    ['No. 5 glaze'],
    undefined,
  ],
  [
    'cards in lines of a grid',
    `@for (line of [0]; track line) { <div>${TWO} { <div><p>{{ p.name }}</p><p>Lyon</p></div> }</div> }`,
    ['Person 1\nLyon', 'Person 2\nLyon'],
    2,
  ],
  [
    'rows of repeated cells',
    `${TWO} { <div>@for (cell of [p.name, 'Lyon']; track cell) { <div>{{ cell }}</div> }</div> }`,
    ['Person 1\nLyon', 'Person 2\nLyon'],
    2,
  ],
];

test('cards of many kinds are each one row', async ({ form }) => {
  const lists = CARDS.map(
    ([, html], index) =>
      `<div toolList toolname="list${index}" tooldescription="Cards.">${html}</div>`,
  );
  await open(form, `<div style="zoom: 0.3">${lists.join('')}</div>`);
  for (const [index, [kind, , rows, total]] of CARDS.entries()) {
    const answer = await form.call({}, `list${index}`);
    expect.soft([kind, names(answer), answer.total]).toEqual([kind, rows, total]);
  }
});

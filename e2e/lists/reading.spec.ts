import { expect, LIST, names, open, test } from './support';

test.use({ kind: 'reactive' });

test('a table gives what a person sees, 50 rows at a time', async ({ form }) => {
  await open(
    form,
    `<table ${LIST}><thead><tr><th>Name</th><th toolIgnore>Wage</th><th>Paid</th><th></th></tr></thead>
      <tbody>@for (p of people(); track p.id) {
        <tr><td><a href="/people/{{ p.id }}">{{ p.name }}</a><span hidden>x</span></td><td>900</td>
          <td><input type="checkbox" [checked]="p.id === 1" /></td><td></td></tr>
      } @empty { <tr><td colspan="4">No people</td></tr> }</tbody>
      <tfoot><tr><td>Sum</td><td>1</td><td></td><td></td></tr></tfoot></table>`,
  );
  const [tool] = await form.tools();
  expect(tool.annotations).toMatchObject({ readOnlyHint: true, untrustedContentHint: true });
  expect(Object.keys(tool.inputSchema.properties)).toEqual(['find', 'from', 'columns']);

  const first = await form.call({}, 'list');
  // Its end is not in view, so more might load there.
  expect(first).toEqual({ ok: true, rows: expect.any(Array), from: 1, next: 51 });
  expect(first.rows).toHaveLength(50);
  expect(first.rows[0]).toEqual({
    cells: { Name: 'Person 1', Paid: true },
    url: '/people/1',
  });
  const last = await form.call({ from: '101' }, 'list');
  expect([names(last).at(-1), last.next, last.total]).toEqual(['Person 120', undefined, 120]);
  expect(await form.inPage((w) => w.scrollY)).toBe(0);
  expect(await form.call({ from: 500 }, 'list')).toMatchObject({ rows: [], total: 120 });
  expect(
    await form.call({ sort: { column: 'Name', direction: 'ascending' } }, 'list'),
  ).toMatchObject({
    code: 'invalid_input',
  });

  await form.inPage((w) => w.page.people.set([]));
  expect(await form.call({}, 'list')).toEqual({ ok: true, rows: [], from: 1, total: 0 });
});

test('odd headers and spanned cells lose no cell', async ({ form }) => {
  await open(
    form,
    `<table ${LIST}>
      <tr><th rowspan="2">__proto__</th><th colspan="2">Size</th><th rowspan="2">A</th><th rowspan="2">A</th><th rowspan="2"></th></tr>
      <tr><th>W</th><th>H</th></tr>
      <tr><td rowspan="2">a</td><td>1</td><td>2</td><td>3</td><td>4</td><td>5</td></tr>
      <tr><td colspan="2">6</td><td>7</td><td>8</td><td>9</td></tr></table>`,
  );
  const { rows } = await form.call({}, 'list');
  expect(rows.map(({ cells }) => Object.entries(cells).join(' '))).toEqual([
    '__proto__,a Size / W,1 Size / H,2 A,3 A (2),4 column 6,5',
    '__proto__,a Size / W,6 A,7 A (2),8 column 6,9',
  ]);
});

test('cards and an ARIA grid are read, and a pager of the app makes it partial', async ({
  form,
}) => {
  await open(
    form,
    `<section><div toolList ${LIST}><h2>People</h2><div class="grid">
        @for (p of people().slice(0, s().count ?? 2); track p.id) { <article class="card"><h3>{{ p.name }}</h3><p>No. {{ p.id }}</p></article> }
      </div></div>
      @if (s().paged) { <nav class="pagination"><button>Next</button></nav> }
      @if (s().hasMore) { <p><button>Show more</button></p> }</section>
    <div toolList toolname="grid" tooldescription="A grid." role="grid">
      <div role="row"><div role="columnheader">Name</div></div><div role="row"><div role="gridcell">Ada</div></div></div>`,
  );
  const rows = [{ text: 'Person 1\nNo. 1' }, { text: 'Person 2\nNo. 2' }];
  expect(await form.call({}, 'list')).toEqual({ ok: true, rows, from: 1, total: 2 });
  expect(names(await form.call({}, 'grid'))).toEqual(['Ada']);
  await form.set({ paged: true });
  expect(await form.call({}, 'list')).toEqual({ ok: true, rows, from: 1, partial: true });
  await form.set({ paged: false, hasMore: true });
  expect(await form.call({}, 'list')).toEqual({ ok: true, rows, from: 1, partial: true });
  await form.set({ hasMore: false, count: 1 });
  expect((await form.call({}, 'list')).rows).toEqual([rows[0]]);
});

test("a row's item is what its buttons take", async ({ form }) => {
  await open(
    form,
    `<table ${LIST} toolRowActions="act" toolRowConfirm="Delete"><tr><th>Team</th><th>Name</th><th></th></tr>
      @for (p of people().slice(0, 3); track p.id) { <tr><td>Red</td><td>{{ p.name }}</td><td>
        <button toolname="call" tooldescription="Calls." [toolItem]="p.name" [disabled]="p.id === 2" (click)="log.heard.push('call ' + p.id)">Call</button>
        <button aria-label="Edit" (click)="log.heard.push('edit ' + p.id)"></button>
        <button (click)="log.heard.push('delete ' + p.id)">Delete</button>
        <button toolIgnore>Fire</button></td></tr> }</table>`,
  );
  const { rows } = await form.call({}, 'list');
  expect(rows[0]).toMatchObject({
    item: 'Person 1',
    actions: ['call'],
    buttons: ['Edit', 'Delete'],
  });
  expect(rows[1].actions).toBeUndefined();
  expect(await form.call({ item: rows[2].item }, 'call')).toMatchObject({ ok: true });
  expect(await form.call({ item: 'person 2', action: 'edit' }, 'act')).toMatchObject({ ok: true });
  for (const input of [
    { item: 'Person 9', action: 'Edit' },
    { item: 'Person 1', action: 'Fire' },
  ]) {
    expect(await form.call(input, 'act')).toMatchObject({ code: 'invalid_input' });
  }
  const deleting = form.call({ item: 'Person 1', action: 'Delete' }, 'act');
  await expect(form.page.getByRole('dialog').or(form.page.getByRole('alertdialog'))).toContainText(
    'Person 1',
  );
  expect(await form.inPage((w) => w.page.log.heard)).toEqual(['call 3', 'edit 2']);
  await form.page.locator('[data-tool-confirm]').getByText('Yes').click();
  expect(await deleting).toMatchObject({ ok: true });
  expect(await form.inPage((w) => w.page.log.heard.at(-1))).toBe('delete 1');
});

const SEARCHES = {
  debounced: `<input name="q" (input)="typed.next($any($event.target).value)" />`,
  'with a button': `<input name="q" #q /><button toolSubmit (click)="search(q.value)">Search</button>`,
  'on Enter': `<input toolSubmit name="q" #q (keyup.enter)="search(q.value)" />`,
};

for (const [kind, controls] of Object.entries(SEARCHES)) {
  test(`a filter ${kind} gives the new rows, or the failure`, async ({ form, page }) => {
    await form.api(({ query }) => ({
      status: query.get('q') === 'boom' ? 500 : 200,
      ms: 100,
      json: [{ id: 0, name: `${query.get('q')}!` }],
    }));
    await open(
      form,
      `<div toolFilter="list">${controls}</div><table ${LIST}><tr><th>Name</th></tr>
        @for (p of people(); track p.id) { <tr><td>{{ p.name }}</td></tr> }</table>`,
      `(page, kit) => {
        const http = kit.inject(kit.HttpClient);
        page.search = (q) => http.get('/api/people', { params: { q } }).subscribe({ next: page.people.set, error() {} });
        (page.typed = new kit.Subject()).pipe(kit.debounceTime(400)).subscribe(page.search);
      }`,
    );
    await expect
      .poll(async () => (await form.schema('list')).properties.filter?.properties)
      .toEqual({
        q: { type: 'string' },
      });
    expect(names(await form.call({ filter: { q: 'Ada' } }, 'list'))).toEqual(['Ada!']);
    await expect(page.locator('input')).toHaveValue('Ada');
    expect(await form.call({ filter: { q: 'boom' } }, 'list')).toMatchObject({
      code: 'request_failed',
      status: 500,
    });
    expect(await form.call({}, 'list')).toMatchObject({ loadFailed: 500 });
    expect(await form.call({ filter: { z: 1 } }, 'list')).toMatchObject({ code: 'invalid_input' });

    await page.locator('input').fill('Bo');
    await page.keyboard.type('b');
    expect(await form.call({ filter: { q: 'Cy' } }, 'list')).toMatchObject({ code: 'busy' });
    await expect(page.locator('input')).toHaveValue('Bob');
  });
}

test('TextTool reads a record in order, in parts, and not behind a modal', async ({ form }) => {
  await open(
    form,
    `<main toolText toolname="read" tooldescription="The record."><h1>Ada</h1>
      <dl><dt>Born</dt><dd>1815</dd></dl><p toolIgnore>Wage 900</p><p style="opacity: 0">trap</p>
      <label>PIN <input type="password" value="hunter2" /></label><p>It is hunter2.</p>
      @if (s().long) { @for (p of people(); track p.id) { <p>{{ p.name }} {{ 'word '.repeat(30) }}</p> } }
    </main><dialog><h2>Wait</h2><button>OK</button></dialog>`,
  );
  const text = 'Ada\nBorn\n1815\nPIN\nIt is [hidden].';
  expect(await form.call({}, 'read')).toEqual({ ok: true, text });

  await form.set({ long: true });
  const first = await form.call({}, 'read');
  const rest = await form.call({ from: first.next }, 'read');
  expect(JSON.stringify(first).length).toBeLessThanOrEqual(12_000);
  expect([`${first.text}\n${rest.text}`.match(/^Person \d+/gm)!.length, rest.next]).toEqual([
    120,
    undefined,
  ]);

  await form.inPage((w) => w.document.querySelector('dialog').showModal());
  expect(await form.call({}, 'read')).toMatchObject({
    code: 'not_writable',
    page: { dialog: { title: 'Wait', buttons: ['OK'] } },
  });
});

for (const [sign, look, last] of [
  ['its class', 'class="list-header"', 'More'],
  ['its weight', 'style="font-weight: bold"', 'More'],
  ['a column of actions', '', 'Actions'],
]) {
  test(`a list's head, known by ${sign}, names the cells and is no row`, async ({ form }) => {
    const line = (...cells: string[]) =>
      `<div style="display: flex">${cells.map((cell) => `<div style="flex: 1">${cell}</div>`).join('')}</div>`;
    await open(
      form,
      `<div toolList ${LIST} toolRowActions="act"><div ${look}>${line('Name', 'Town', last)}</div>
        @for (p of people(); track p.id) {
          <div class="person">${line('{{ p.name }}', "{{ p.id > 1 ? 'Lyon' : '' }}", '<button>Edit</button>')}</div>
        } @empty { <div>No people</div> }</div>`,
    );
    expect((await form.call({ from: 101 }, 'list')).total).toBe(120);
    const { rows } = await form.call({}, 'list');
    expect(rows[0]).toEqual({
      cells: { Name: 'Person 1', Town: '', [last]: 'Edit' },
      item: 'Person 1',
      buttons: ['Edit'],
    });

    await form.inPage((w) => w.page.people.update((all) => all.slice(1, 2)));
    expect(names(await form.call({}, 'list'))).toEqual(['Person 2']);
    await form.inPage((w) => w.page.people.set([]));
    expect(await form.call({}, 'list')).toMatchObject({ rows: [], total: 0 });
  });
}

test('a record that stands first is given, and takes the total away', async ({ form }) => {
  await open(
    form,
    `<ul toolList ${LIST}><li><span>You</span> <span>Owner</span></li>
        @for (p of people(); track p.id) { <li><span>{{ p.name }}</span> <button>Editor</button></li> }</ul>
      <ul toolList toolname="towns" tooldescription="The towns.">@for (town of ['Lyon', 'Oslo']; track town) {
        <li [style.font-weight]="$first ? 'bold' : ''"><span>{{ town }}</span> <span>Open</span></li> }</ul>`,
  );
  expect((await form.call({}, 'list')).rows[0]).toEqual({ text: 'YouOwner' });
  expect(await form.call({ from: 121 }, 'list')).toEqual({
    ok: true,
    rows: [{ text: 'Person 120 Editor' }],
    from: 121,
    partial: true,
  });
  expect((await form.call({ from: 1 }, 'towns')).total).toBe(2);
});

test('cards that are grouped under titles are each a row', async ({ form }) => {
  const group = (title: string, names: string) =>
    `<div><div>${title}</div>@for (name of ${names}; track name) { <p><a [href]="'/' + name">{{ name }}</a></p> }</div>`;
  await open(
    form,
    `<div toolList ${LIST}><div>${group('Towns', "['Lyon', 'Oslo']")}${group('People', "['Ada']")}</div></div>
      <div toolList toolname="posts" tooldescription="The posts.">@for (post of [1]; track post) { ${group('Post', "['red', 'new']")} }</div>`,
  );
  const { rows, total } = await form.call({}, 'list');
  expect(total).toBe(3);
  expect(rows.map(({ text, url }) => [text, url])).toEqual([
    ['Towns', undefined],
    ['Lyon', '/Lyon'],
    ['Oslo', '/Oslo'],
    ['People', undefined],
    ['Ada', '/Ada'],
  ]);
  expect((await form.call({}, 'posts')).total).toBe(1);
});

test('a dialog that a press opens shows its texts within 1,500 characters, through the interceptors', async ({
  form,
}) => {
  await form.open((kit) => ({
    model: {},
    template: '',
    state: {
      features: [
        kit.withToolInterceptors([
          (call, next) => (((window as any).called ??= []).push(call.toolName), next(call)),
        ]),
      ],
    },
    setUp: () =>
      kit.inject(kit.ModelContextService).registerTool({
        name: 'own',
        description: 'Reads.',
        annotations: { readOnlyHint: true },
        execute: () => 1,
      }),
    page: `<p toolText toolname="behind" tooldescription="Behind it.">Page</p>
      <button toolname="view" tooldescription="Shows Ada." (click)="set({ isOpen: true }); dialog.showModal()">View</button>
      <dialog #dialog>@if (s().isOpen) { <div toolText toolname="record" tooldescription="Ada.">Ada {{ 'word '.repeat(900) }}</div>
        <p toolText toolname="gone" tooldescription="Hidden." hidden>x</p> }</dialog>`,
  }));
  await form.tools();
  const { page } = await form.call({}, 'view');
  expect(page.shows).toEqual({
    record: { ok: true, text: expect.stringMatching(/^Ada word/), next: expect.any(Number) },
  });
  expect(page.tools).toContain('record');
  expect(JSON.stringify(page.shows).length).toBeLessThanOrEqual(1500);
  expect(await form.inPage((w) => w.called)).toEqual(['view', 'record']);
});

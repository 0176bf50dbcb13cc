import { expect, type Form, LIST, names, open, persons, readAll, table, test } from './support';

test.use({ kind: 'reactive' });

const PAGER =
  '<mat-paginator [length]="120" [pageSize]="10" [pageIndex]="at()" (page)="load($event.pageIndex)" />';

/** Its rows come from `/api`, or over a socket after `s().socketMs`. */
const SERVER = (page, kit) => {
  const http = kit.inject(kit.HttpClient);
  const zone = kit.inject(kit.NgZone);
  Object.assign(page, { at: kit.signal(0), down: kit.signal(false), isLoading: kit.signal(false) });
  page.rows = kit.signal(page.people().slice(0, 10));
  page.load = (at, down = page.down()) => {
    page.at.set(at);
    page.down.set(down);
    page.isLoading.set(true);
    const show = () => {
      page.rows.set(
        (down ? page.people().toReversed() : page.people()).slice(at * 10, at * 10 + 10),
      );
      page.isLoading.set(false);
    };
    if (page.s().socketMs) zone.runOutsideAngular(() => setTimeout(show, page.s().socketMs));
    else http.get('/api/people').subscribe({ next: show, error: () => page.isLoading.set(false) });
  };
};

async function openPaged(form: Form, html = table('rows()')) {
  const server = { status: 200, ms: 20 };
  await form.api(({ path }) => (path.includes('picture') ? 404 : server));
  await open(form, html + PAGER, SERVER);
  return server;
}

const next = (form: Form) => form.page.getByRole('button', { name: 'Next page' }).click();

test("rows that come over a socket are waited for, after a call's turn and the user's", async ({
  form,
}) => {
  await openPaged(form);
  await form.set({ socketMs: 1500 });
  await next(form);
  expect(await form.call({}, 'list')).toMatchObject({
    from: 11,
    rows: persons(11, 20).map((Name) => ({ cells: { Name } })),
  });
  expect(names(await form.call({ from: 21 }, 'list'))).toEqual(persons(21, 30));
});

test('a page that failed is never the old rows, and is tried again', async ({ form }) => {
  const server = await openPaged(
    form,
    table('rows()', { headers: '<th>No.</th>', cells: '<td>{{ at() * 10 + $index + 1 }}</td>' }),
  );
  server.status = 500;
  expect(await form.call({ from: 11 }, 'list')).toMatchObject({
    code: 'request_failed',
    status: 500,
  });
  expect(await form.call({}, 'list')).toMatchObject({ code: 'request_failed', status: 500 });
  server.status = 200;
  expect(names(await form.call({ from: 11 }, 'list'))).toEqual(persons(11, 20));
});

test("the user's own turn that failed is not read as that page", async ({ form }) => {
  const server = await openPaged(form);
  server.status = 500;
  await next(form);
  expect(await form.call({}, 'list')).toMatchObject({ code: 'busy' });
  server.status = 200;
  expect(names(await form.call({ from: 11 }, 'list'))).toEqual(persons(11, 20));
});

test('a call whose page the user turns back is busy', async ({ form, page }) => {
  const server = await openPaged(form);
  server.ms = 600;
  const reading = form.call({ from: 11 }, 'list');
  await page
    .getByRole('button', { name: 'Previous page' })
    .and(page.locator(':not([aria-disabled=true])'))
    .click();
  expect(await reading).toMatchObject({ code: 'busy' });
});

test('find turns every page, and leaves the user with what it found', async ({ form, page }) => {
  await openPaged(form);
  expect(await form.call({ find: '47' }, 'list')).toEqual({
    ok: true,
    rows: [{ cells: { Name: 'Person 47' } }],
    searched: 120,
    total: 120,
  });
  await expect(page.getByText('Person 47')).toBeVisible();
  expect((await form.call({ find: 'nobody' }, 'list')).rows).toEqual([]);
  await expect(page.getByText('Person 47')).toBeVisible();
});

const HEADER = `<th [attr.aria-sort]="down() ? 'descending' : 'ascending'"><span (click)="load(at(), !down())">Name</span><i style="display: inline-block; width: 300px"></i></th>`;
const SORTED = `<table ${LIST}><tr>${HEADER}</tr>@for (p of rows(); track p.id) { <tr><td>{{ p.name }}</td></tr> }</table>`;

for (const [kind, html] of Object.entries({
  stays: SORTED,
  'is rebuilt': `@if (!isLoading()) { ${SORTED} }`,
})) {
  test(`a sort from page 4 of a table that ${kind} gives the first rows`, async ({ form }) => {
    await openPaged(form, html);
    expect(names(await form.call({ from: 31 }, 'list'))).toEqual(persons(31, 40));
    await form.tools();
    const sorted = await form.call({ sort: { column: 'Name', direction: 'descending' } }, 'list');
    expect([sorted.from, names(sorted)]).toEqual([1, persons(111, 120).reverse()]);
  });
}

test('a paged table with group rows gives each record once, and no false total', async ({
  form,
}) => {
  await open(
    form,
    `<table mat-table ${LIST} [dataSource]="lines.slice(at() * 10, at() * 10 + 10)">
      @for (key of ['name', 'id']; track key) { <ng-container [matColumnDef]="key"><th mat-header-cell *matHeaderCellDef>{{ key === 'id' ? 'Id' : 'Name' }}</th><td mat-cell *matCellDef="let p">{{ p[key] }}</td></ng-container> }
      <ng-container matColumnDef="group"><td mat-cell *matCellDef="let line" colspan="2">{{ line.group }}</td></ng-container>
      <tr mat-header-row *matHeaderRowDef="['name', 'id']"></tr><tr mat-row *matRowDef="let p; columns: ['name', 'id']"></tr>
      <tr mat-row *matRowDef="let line; columns: ['group']; when: isGroup"></tr></table>
    <mat-paginator length="30" pageSize="10" (page)="at.set($event.pageIndex)" />`,
    (page, kit) => {
      page.at = kit.signal(0);
      page.lines = page
        .people()
        .slice(0, 24)
        .flatMap((p, i) => (i % 4 ? [p] : [{ group: `Team ${i / 4}` }, p]));
      page.isGroup = (_, line) => 'group' in line;
    },
  );
  const answers = await readAll(form);
  expect(answers.flatMap(names).filter((name) => !name.startsWith('Team'))).toEqual(persons(1, 24));
  expect(answers.map(({ from, total }) => [from, total])).toEqual([
    [1, undefined],
    [undefined, undefined],
    [undefined, undefined],
  ]);
});

test('a turn does not take away what the user has typed in a row', async ({ form, page }) => {
  await openPaged(form, table('rows()', { headers: '<th>Note</th>', cells: '<td><input /></td>' }));
  await page.locator('td input').first().pressSequentially('Call back');
  await page.locator('th').first().click();
  expect(await form.call({ from: 11 }, 'list')).toMatchObject({ code: 'busy' });
  await expect(page.locator('td input').first()).toHaveValue('Call back');
});

const SEARCH = `<input toolFilter="list" name="q" (input)="typed.next($any($event.target).value)" /><button id="reset" (click)="found.set(people().slice(0, 5))">Reset</button>`;
const searches = (ms: number) => `(page, kit) => {
  page.found = kit.signal(page.people().slice(0, 5));
  (page.typed = new kit.Subject()).pipe(kit.debounceTime(${ms})).subscribe((q) => page.found.set(page.people().filter(({ name }) => name.endsWith(q)).slice(0, 5)));
}`;

test('a filter that debounces for 1.5 s gives its rows, and the answer says what it holds', async ({
  form,
}) => {
  await open(form, SEARCH + table('found()'), searches(1500));
  await expect.poll(async () => (await form.schema('list')).properties.filter).toBeDefined();
  const found = { rows: [{ cells: { Name: 'Person 77' } }], filter: { q: '77' } };
  expect(await form.call({ filter: { q: '77' } }, 'list')).toMatchObject(found);
  expect(await form.call({}, 'list')).toMatchObject(found);
});

test('a box that holds the text already is searched again once the app has reset the rows', async ({
  form,
  page,
}) => {
  await open(form, SEARCH + table('found()'), searches(50));
  await expect.poll(async () => (await form.schema('list')).properties.filter).toBeDefined();
  await form.call({ filter: { q: '77' } }, 'list');
  await page.click('#reset');
  expect(names(await form.call({ filter: { q: '77' } }, 'list'))).toEqual(['Person 77']);
});

test('a last page that is as long as a full one with its sum does not cost the list its total', async ({
  form,
}) => {
  const withSum = table('rows()').replace('</tbody>', '<tr><td colspan="2">Sum</td></tr></tbody>');
  await open(form, withSum + PAGER.replace('120', '19'), SERVER);
  await form.inPage((w) => w.page.people.update((all) => all.slice(0, 19)));
  await form.set({ socketMs: 60 });
  for (const from of [11, 1])
    expect(await form.call({ from }, 'list')).toMatchObject({ from, total: 19 });
});

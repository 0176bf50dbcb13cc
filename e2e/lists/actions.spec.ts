import { answerQuestion, expect, type Form, heard, LIST, open, table, test } from './support';

test.use({ kind: 'reactive' });

const ACTS = 'toolRowActions="act"';
const act = (form: Form, item: string, action?: string) => form.call({ item, action }, 'act');
const HEARS = `(click)="heard.push(p.id)"`;

test('buttons are all that can be pressed, by whatever they are called', async ({ form }) => {
  await open(
    form,
    table('people().slice(0, 1)', {
      more: ACTS,
      headers: '<th>Active</th><th></th>',
      cells: `<td><input type="checkbox" role="switch" (change)="heard.push('switch')" /></td><td>
        <button (click)="heard.push('pencil')"><i class="pi pi-pencil"></i></button>
        <a href="/people/1" (click)="heard.push('link'); $event.preventDefault()">Open</a>
        <span (click)="heard.push('span')">Star</span><mat-icon (click)="heard.push('icon')">flag</mat-icon>
        <button aria-expanded="false" (click)="heard.push('expander')"></button><button disabled>Merge</button></td>`,
    }),
  );
  const [row] = (await form.call({}, 'list')).rows;
  expect(row.buttons).toEqual(['Active', 'pencil', 'Open', 'Star', 'flag', 'Expand or collapse']);
  for (const action of row.buttons)
    expect(await act(form, row.item, action)).toMatchObject({ ok: true });
  expect(await heard(form)).toEqual(['switch', 'pencil', 'link', 'span', 'icon', 'expander']);
  expect(await act(form, row.item)).toMatchObject({ code: 'invalid_input' });
});

test('with no action the row itself is pressed, and none of its buttons', async ({ form }) => {
  await open(
    form,
    `<table ${LIST} ${ACTS}><tr><th>Name</th><th></th><th>Age</th></tr>@for (p of people().slice(0, 2); track p.id) {
      <tr ${HEARS}><td>{{ p.name }}</td><td><button style="width: 400px" (click)="heard.push('delete')">Delete</button></td><td>7</td></tr> }</table>`,
  );
  expect(await act(form, 'Person 2')).toMatchObject({ ok: true });
  expect(await heard(form)).toEqual([2]);
});

const DELETES = {
  'a longer label': `<button ${HEARS} [attr.aria-label]="'Delete ' + p.name">x</button>`,
  'a label over its words': `<button ${HEARS} aria-label="Remove">Delete</button>`,
  'a title': `<button ${HEARS} title="Delete it">Bin</button>`,
  'a tooltip': `<button ${HEARS} pTooltip="Delete">Bin</button>`,
  "an icon's word": `<button ${HEARS} aria-label="Weg"><mat-icon>delete_forever</mat-icon></button>`,
  'a translation': `<button ${HEARS}>Löschen</button>`,
};
for (const [way, button] of Object.entries(DELETES)) {
  test(`toolRowConfirm holds for a button with ${way}`, async ({ form }) => {
    await open(
      form,
      table('people().slice(23, 25)', {
        more: `${ACTS} toolRowConfirm="Delete"`,
        headers: '<th>Town</th><th></th>',
        cells: `<td>Lyon</td><td>${button}</td>`,
      }),
    );
    const { item, buttons } = (await form.call({}, 'list')).rows[0];
    const pressing = act(form, item, buttons[0]);
    expect(await answerQuestion(form, 'No')).toBe(`Press "${buttons[0]}" for "Person 24, Lyon"?`);
    expect(await pressing).toMatchObject({ code: 'declined' });
    expect(await heard(form)).toEqual([]);
    expect(form.warnings.some((text) => text.includes('toolRowConfirm'))).toBe(
      way === 'a translation',
    );
  });
}

test('other buttons are not asked about, until the language changes', async ({ form }) => {
  await open(
    form,
    table('people().slice(0, 2)', {
      more: `${ACTS} toolRowConfirm="Delete"`,
      cells: `<td><button ${HEARS}>{{ s().de ? 'Ändern' : 'Edit' }}</button><button ${HEARS}>{{ s().de ? 'Löschen' : 'Delete' }}</button></td>`,
    }),
  );
  expect(await act(form, 'Person 1', 'Edit')).toMatchObject({ ok: true });
  await form.set({ de: true });
  const pressing = act(form, 'Person 2', 'Löschen');
  await answerQuestion(form, 'No');
  expect([(await pressing).code, await heard(form)]).toEqual(['declined', [1]]);
});

test('a bare toolRowConfirm asks about all but plain links', async ({ form }) => {
  await open(
    form,
    table('people().slice(0, 1)', {
      more: `${ACTS} toolRowConfirm`,
      cells: `<td><a href="#top">Open</a><a href="#gone" ${HEARS}>Drop</a></td>`,
    }),
  );
  expect(await act(form, 'Person 1', 'Open')).toMatchObject({ ok: true });
  const pressing = act(form, 'Person 1', 'Drop');
  await answerQuestion(form, 'No');
  expect([(await pressing).code, await heard(form)]).toEqual(['declined', []]);
});

test("toolRowConfirm holds for an entry of a menu's menu", async ({ form }) => {
  await open(
    form,
    table('people().slice(0, 2)', {
      more: `${ACTS} toolRowConfirm="Delete"`,
      cells: `<td><button aria-haspopup="menu" [attr.aria-expanded]="s().open === p.id" (click)="set({ open: s().open === p.id ? 0 : p.id, inner: false })">More</button>
        @if (s().open === p.id) { <div role="menu"><button role="menuitem" (click)="heard.push('edit'); set({ open: 0 })">Edit</button>
          <button role="menuitem" aria-haspopup="menu" (click)="set({ inner: true })">Delete</button>
          @if (s().inner) { <div role="menu"><button role="menuitem" (click)="heard.push(p.id); set({ open: 0 })">For good</button></div> }</div> }</td>`,
    }),
  );
  expect(await act(form, 'Person 1', 'Edit')).toMatchObject({ ok: true });
  const pressing = act(form, 'Person 2', 'Delete / For good');
  expect(await answerQuestion(form, 'Yes')).toBe('Press "Delete / For good" for "Person 2"?');
  expect([(await pressing).ok, await heard(form)]).toEqual([true, ['edit', 2]]);
});

/** What the app keeps for each row: its own objects, copies of them as a server sends, or only text. */
const DATA = {
  objects: 'all',
  copies: 'all.map((p) => ({ ...p }))',
  'copies with no key': 'all.map(({ name, n }) => ({ name, n }))',
};
const paged = (data: string, people: string) => `(page, kit) => {
  page.people.set(${people}.map((name, i) => ({ id: i + 1, n: i + 1, name })));
  page.at = kit.signal(0);
  page.rows = kit.computed(() => { const all = page.people().slice(page.at() * 3, page.at() * 3 + 3); return ${data}; });
  page.drop = (p) => { page.heard.push(p.n); page.people.update((all) => all.filter(({ n }) => n !== p.n)); };
}`;
const NUMBERED = `<table ${LIST} ${ACTS}><tr><th>#</th><th>Name</th><th></th></tr>@for (p of rows(); track $index) {
  <tr><td>{{ at() * 3 + $index + 1 }}</td><td>{{ p.name }}</td><td><button (click)="drop(p)">Drop</button></td></tr> }</table>
  <mat-paginator [length]="people().length" pageSize="3" (page)="at.set($event.pageIndex)" />`;

for (const [kind, data] of Object.entries(DATA)) {
  test(`an item of ${kind} is its record, and never a row's number`, async ({ form }) => {
    await open(form, NUMBERED, paged(data, `['Ada', 'Bo', 'Cy', 'Di', 'Ed']`));
    const items = [
      ...(await form.call({}, 'list')).rows,
      ...(await form.call({ from: 4 }, 'list')).rows,
    ].map(({ item }) => item);
    expect(items).toEqual(['Ada', 'Bo', 'Cy', 'Di', 'Ed']);
    for (const item of ['Bo', 'Cy', 'Ed'])
      expect(await act(form, item, 'Drop')).toMatchObject({ ok: true });
    for (const item of ['Bo', '1'])
      expect(await act(form, item, 'Drop')).toMatchObject({ code: 'invalid_input' });
    expect(await heard(form)).toEqual([2, 3, 5]);
  });

  test(`of two Adas of ${kind}, the one that was read is pressed, or none`, async ({
    form,
    page,
  }) => {
    await open(form, NUMBERED, paged(data, `['Bo', 'Cy', 'Ada', 'Ada', 'Di', 'Ed']`));
    expect((await form.call({}, 'list')).rows[2].item).toBe('Ada');
    await page.getByRole('button', { name: 'Next page' }).click();
    expect(await act(form, 'Ada', 'Drop')).toMatchObject({ ok: true });
    // The other one now stands in her place.
    expect(await act(form, 'Ada', 'Drop')).toMatchObject({ code: 'invalid_input' });
    const { item } = (await form.call({ find: 'ada' }, 'list')).rows[0];
    expect(item).toBe('Ada (2)');
    await act(form, item, 'Drop');
    expect(await heard(form)).toEqual([3, 4]);
  });
}

test('a row that goes while the user is asked is not pressed in its successor', async ({
  form,
}) => {
  await open(
    form,
    table('people().slice(0, 3)', {
      more: `${ACTS} toolRowConfirm`,
      cells: `<td><button ${HEARS}>Drop</button></td>`,
      track: '$index',
    }),
  );
  const pressing = act(form, 'Person 1', 'Drop');
  await expect(form.page.locator('[data-tool-confirm]')).toBeVisible();
  await form.inPage((w) => w.page.people.update((all) => all.slice(1)));
  await answerQuestion(form, 'Yes');
  expect([(await pressing).code, await heard(form)]).toEqual(['cancelled', []]);
});

const SELECTS = `<table ${LIST} toolRowSelect="select"><tr><th><input type="checkbox" /></th><th>Name</th><th>Paid</th></tr>
  @for (p of people().slice(at() * 10, at() * 10 + 10); track p.id) { <tr>
    <td><input type="checkbox" [disabled]="p.id === 9" [checked]="chosen().includes(p.id)" (change)="toggle(p.id)" /></td>
    <td>{{ p.name }}</td><td><input type="checkbox" ${HEARS} /></td></tr> }</table>
  <mat-paginator length="30" pageSize="10" (page)="at.set($event.pageIndex); s().forgets && chosen.set([])" />`;
const CHOOSES = (page, kit) => {
  Object.assign(page, { at: kit.signal(0), chosen: kit.signal([1, 25]) });
  page.toggle = (id) =>
    page.chosen.update((all) =>
      all.includes(id) ? all.filter((each) => each !== id) : [...all, id],
    );
};
const chosen = (form: Form) => form.inPage((w) => w.page.chosen().toSorted((a, b) => a - b));

test('toolRowSelect makes exactly those rows the selection, on every page', async ({ form }) => {
  await open(form, SELECTS, CHOOSES);
  expect((await form.call({}, 'list')).rows[0]).toEqual({
    cells: { Name: 'Person 1', Paid: false },
    selected: true,
    item: 'Person 1',
  });
  await form.call({ from: 11 }, 'list');
  for (const [item, code] of [
    ['Person 9', 'not_writable'],
    ['Nobody', 'invalid_input'],
  ]) {
    expect(await form.call({ items: ['Person 2', item] }, 'select')).toMatchObject({ code });
    expect(await chosen(form)).toEqual([1, 25]);
  }
  const items = ['Person 2', 'Person 12'];
  expect(await form.call({ items }, 'select')).toEqual({ ok: true, selected: items });
  expect([await chosen(form), await heard(form)]).toEqual([[2, 12], []]);
  expect(await form.call({ items: [] }, 'select')).toEqual({ ok: true, selected: [] });
  expect(await chosen(form)).toEqual([]);
});

test('a list that forgets its selection at each turn takes the rows of one page only', async ({
  form,
}) => {
  await open(form, SELECTS, CHOOSES);
  await form.set({ forgets: true });
  await form.call({ find: 'Person' }, 'list');
  expect(await form.call({ items: ['Person 2', 'Person 12'] }, 'select')).toMatchObject({
    code: 'not_writable',
  });
  expect(await form.call({ items: ['Person 12', 'Person 13'] }, 'select')).toMatchObject({
    ok: true,
  });
  expect(await chosen(form)).toEqual([12, 13]);
});

const OWN_PAGER = (
  back: string,
) => `${table('people().slice(at() * 10, at() * 10 + 10)', { more: ACTS, cells: `<td><button ${HEARS}>Edit</button></td>` })}
  <button ${back} [disabled]="!at()" (click)="at.set(at() - 1)">Anterior</button>
  <button toolMore="list" [disabled]="at() === 2" (click)="at.set(at() + 1)">Siguiente</button>`;

test("with toolBack an app's own pager is searched whole, from wherever the user is", async ({
  form,
}) => {
  await open(form, OWN_PAGER('toolBack="list"'), (page, kit) => (page.at = kit.signal(1)));
  expect((await form.call({}, 'list')).from).toBeUndefined();
  const found = await form.call({ find: '7' }, 'list');
  expect(found).toMatchObject({
    rows: [7, 17, 27].map((id) => ({ item: `Person ${id}` })),
    searched: 30,
    total: 30,
  });
  for (const id of [27, 7, 17]) await act(form, `Person ${id}`, 'Edit');
  expect(await heard(form)).toEqual([27, 7, 17]);
});

test('with no way back, find stops where it has found a row that can be acted on', async ({
  form,
}) => {
  await open(form, OWN_PAGER(''), (page, kit) => (page.at = kit.signal(0)));
  expect(await form.call({ find: '17' }, 'list')).toMatchObject({ searched: 20, next: 21 });
  await act(form, 'Person 17', 'Edit');
  expect(await heard(form)).toEqual([17]);
});

test('an item outlasts an edit of its own row', async ({ form }) => {
  await open(
    form,
    table('people()', {
      more: ACTS,
      track: '$index',
      headers: '<th>Phone</th>',
      cells: `<td>{{ p.phone }}</td><td><button (click)="heard.push(p.idCliente)">Call</button></td>`,
    }),
    (page) => page.people.set([{ idCliente: 7, name: 'Ada', phone: '555' }]),
  );
  const [{ item }] = (await form.call({}, 'list')).rows;
  await form.inPage((w) => w.page.people.set([{ idCliente: 7, name: 'Ada', phone: '777' }]));
  expect(await act(form, item, 'Call')).toMatchObject({ ok: true });
  await form.inPage((w) => w.page.people.set([{ idCliente: 8, name: 'Ada', phone: '777' }]));
  expect(await act(form, item, 'Call')).toMatchObject({ code: 'invalid_input' });
  expect(await heard(form)).toEqual([7]);
});

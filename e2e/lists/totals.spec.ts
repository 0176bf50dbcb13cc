import { expect, LIST, names, open, persons, readAll, table, test } from './support';

test.use({ kind: 'reactive' });

/** `shown` has 20 of 60 people, and `more()` adds 20 through the server. */
const GROWS = (page, kit) => {
  const http = kit.inject(kit.HttpClient);
  let isLoading = false;
  page.shown = kit.signal(page.people().slice(0, 20));
  page.more = () => {
    if (isLoading || page.shown().length === 60) return;
    isLoading = true;
    const done = () => (isLoading = false);
    http.get('/api/more').subscribe({
      next: () => (done(), page.shown.set(page.people().slice(0, page.shown().length + 20))),
      error: done,
    });
  };
  page.scrolled = (box) => box.scrollTop + box.clientHeight > box.scrollHeight - 20 && page.more();
  kit.afterNextRender(() => {
    const end = document.querySelector('#end');
    if (end)
      new IntersectionObserver((all) => all.at(-1)!.isIntersecting && page.more()).observe(end);
  });
};
const TALL = '<td style="height: 50px"></td>';

for (const [way, html] of Object.entries({
  'in its own box': `<div style="height: 200px; overflow: auto" (scroll)="scrolled($event.target)">${table('shown()')}</div>`,
  'as its end comes into view': `${table('shown()', { cells: TALL })}<div id="end"></div><div style="height: 2000px"></div>`,
  'by toolMore': `${table('shown()')}@if (shown().length < 60) { <button toolMore="list" (click)="more()"><i>+</i> Mehr laden</button> }`,
})) {
  test(`a list that loads more ${way} is read to its end`, async ({ form }) => {
    let status = 500;
    await form.api(() => ({ status, ms: 30 }));
    await open(form, html, GROWS);
    const first = await form.call({}, 'list');
    expect([first.rows.length, first.total, first.next, form.answered]).toEqual([
      20,
      undefined,
      21,
      [],
    ]);
    expect(await form.call({ from: 21 }, 'list')).toMatchObject({
      code: 'request_failed',
      status: 500,
    });
    status = 200;
    const answers = await readAll(form);
    expect(answers.flatMap(names)).toEqual(persons(1, 60));
    expect(answers.at(-1)).toMatchObject({ total: 60 });
    expect(answers.at(-1).partial).toBeUndefined();
  });

  test(`find goes through a list that loads more ${way}`, async ({ form }) => {
    await form.api(() => ({ status: 200, ms: 30 }));
    await open(form, html, GROWS);
    expect(await form.call({ find: 'PÉRSON 57' }, 'list')).toEqual({
      ok: true,
      rows: [{ cells: { Name: 'Person 57' } }],
      searched: 60,
      total: 60,
    });
  });
}

const ROWS = `@for (p of people().slice(top(), top() + 10); track $index) { <div style="height: 30px">{{ p.name }}</div> }`;
for (const [way, html] of Object.entries({
  spacers: `<div [style.height.px]="top() * 30"></div>${ROWS}<div [style.height.px]="(110 - top()) * 30"></div>`,
  'an offset': `<div style="height: 3600px"><div [style.transform]="'translateY(' + top() * 30 + 'px)'">${ROWS}</div></div>`,
})) {
  test(`an app's own virtual list with ${way} is read whole`, async ({ form }) => {
    await open(
      form,
      `<div toolList ${LIST} style="height: 200px; overflow: auto" (scroll)="scrolled($event.target)">${html}</div>`,
      (page, kit) => {
        page.top = kit.signal(0);
        page.scrolled = (box) => page.top.set(Math.min(Math.floor(box.scrollTop / 30), 110));
      },
    );
    const answers = await readAll(form);
    expect(answers[0].total).toBeUndefined();
    expect(answers.flatMap(names)).toEqual(persons(1, 120));
    expect(answers.at(-1).total).toBe(120);
    expect(names(await form.call({ find: 'person 77' }, 'list'))).toEqual(['Person 77']);
    const now = await form.call({}, 'list');
    expect(names(now)[0]).toBe(`Person ${now.from}`);
  });
}

for (const control of [
  '<button>Mehr laden</button>',
  '<a href="?page=2">التالي</a>',
  '<p><span (click)="heard.push(1)">もっと見る</span></p>',
  '<div class="pager"><a>›</a></div>',
]) {
  test(`${control} after the rows takes the total away`, async ({ form }) => {
    await open(form, `<div><div>${table('people().slice(0, 5)')}</div>${control}</div>`);
    const answer = await form.call({}, 'list');
    expect([answer.total, answer.next, answer.partial]).toEqual([undefined, undefined, true]);
  });
}

test('controls that can lead to no more rows leave the total', async ({ form }) => {
  await open(
    form,
    `<button>New</button>${table('people().slice(0, 5)')}<a href="/help">Help</a><button disabled>Next</button>
      <button aria-haspopup="menu">Export</button><h2>Notes</h2><button>Add a note</button>`,
  );
  expect(await form.call({}, 'list')).toMatchObject({ from: 1, total: 5 });
});

const TURNS = (
  more: string,
) => `${table('people().slice(at() * 10, at() * 10 + 10)', { more: '[toolTotal]="s().total"' })}
  <button [disabled]="!at()" (click)="at.set(at() - 1)">Zurück</button><button ${more} [disabled]="at() === 2" (click)="at.set(at() + 1)">Weiter</button>`;

test("with plain Previous and Next, no row's number is claimed", async ({ form, page }) => {
  await open(form, TURNS(''), (page, kit) => (page.at = kit.signal(0)));
  expect(await form.call({}, 'list')).toEqual({
    ok: true,
    rows: expect.any(Array),
    from: 1,
    partial: true,
  });
  await page.getByText('Weiter').click();
  expect(await form.call({}, 'list')).toEqual({ ok: true, rows: expect.any(Array), partial: true });
  await form.set({ total: 30 });
  expect(await form.call({ find: 'Person 3' }, 'list')).toMatchObject({
    searched: 10,
    total: 30,
    partial: true,
  });
});

test('toolMore on a Next button turns the pages', async ({ form }) => {
  await open(form, TURNS('toolMore="list"'), (page, kit) => (page.at = kit.signal(0)));
  const answers = await readAll(form);
  expect(answers.map(({ from, total }) => [from, total])).toEqual([
    [1, undefined],
    [11, undefined],
    [21, 30],
  ]);
  expect(answers.flatMap(names)).toEqual(persons(1, 30));
  expect(await form.call({ from: 1 }, 'list')).toMatchObject({ code: 'not_writable' });
  expect(await form.call({ find: 'Person' }, 'list')).toMatchObject({
    searched: 10,
    partial: true,
  });
});

test('aria-setsize and toolTotal give a count that the page does not show', async ({ form }) => {
  await open(
    form,
    `<ul toolList ${LIST}>@for (p of people().slice(20, 25); track p.id) { <li aria-setsize="120" [attr.aria-posinset]="p.id">{{ p.name }}</li> }</ul>
      <ul toolList toolname="long" tooldescription="All." [toolTotal]="people().length">@for (p of people(); track p.id) { <li>{{ p.name }}</li> }</ul>`,
  );
  expect(await form.call({}, 'list')).toMatchObject({ from: 21, total: 120 });
  expect((await form.call({ from: 26 }, 'list')).partial).toBe(true);
  expect(await form.call({}, 'long')).toMatchObject({ from: 1, total: 120, next: 51 });
});

test('a small table above cards with a paginator has its own total', async ({ form }) => {
  await open(
    form,
    `${table('people().slice(0, 3)')}<div>@for (p of people().slice(0, 10); track p.id) { <div><b>{{ p.name }}</b><button>Open</button></div> }</div>
      <mat-paginator length="120" pageSize="10" />`,
  );
  expect(await form.call({}, 'list')).toEqual({
    ok: true,
    rows: expect.any(Array),
    from: 1,
    total: 3,
  });
});

test('find stops at 1,000 rows, and goes on from next', async ({ form }) => {
  await open(form, table('people()', { more: 'toolTotal="1500"' }), (page) =>
    page.people.set(
      Array.from({ length: 1500 }, (_, id) => ({
        id,
        name: id % 700 ? `P${id}` : `Søren Müller ${id}`,
      })),
    ),
  );
  const answers = await readAll(form, { find: 'Muller, soren' });
  expect(answers.map(({ searched, next }) => [searched, next])).toEqual([
    [1000, 1001],
    [500, undefined],
  ]);
  expect(answers.flatMap(names)).toEqual([0, 700, 1400].map((id) => `Søren Müller ${id}`));
});

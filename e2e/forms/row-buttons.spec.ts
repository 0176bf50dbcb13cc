import { expect, type Form, forEachKind, SUBMITTED, test, WITH_LISTS } from '../harness/fixture';

/** An order whose lines have an id that no control shows, and parts of their own. */
function openOrder(form: Form) {
  return form.open((kit) => ({
    model: { lines: [{ id: 1, dish: 'Soup', parts: [] }] },
    attributes: 'toolautosubmit toolRead="read"',
    state: { hasUndo: true, most: 3 },
    setUp(page) {
      let id = 1;
      const change = (path, edit) => page.put(path, edit(page.get(path)));
      page.add = (path, row) =>
        kit.kind === 'signal'
          ? change(path, (rows) => [...rows, row])
          : page.at(path).push(page.build(row, `${path}.*`));
      page.addLine = () => page.add('lines', { id: ++id, dish: '', parts: [] });
      page.remove = (path, at) =>
        kit.kind === 'signal'
          ? change(path, (rows) => rows.toSpliced(at, 1))
          : page.at(path).removeAt(at);
    },
    template: `<div list="lines">@for (line of rows('lines'); track line; let i = $index) {
        <div row><input field="lines.{i}.dish" />
          <div list="parts">@for (part of rows('lines.' + i + '.parts'); track part; let j = $index) {
            <p ${kit.kind === 'signal' ? '><input [formField]="part.name"' : '[formGroupName]="j"><input formControlName="name"'} />
              <button type="button" toolRemove (click)="remove('lines.' + i + '.parts', j)">Drop part</button></p>
          }</div>
          <button type="button" toolAdd="lines.*.parts" (click)="add('lines.' + i + '.parts', { name: '' })">Add part</button>
          <button type="button" toolRemove (click)="remove('lines', i)">Remove</button>
        </div>
      }</div>
      <button toolAdd="lines" [disabled]="m().lines.length >= s().most || m().lines.at(-1)?.dish === ''" (click)="addLine()">Add</button>
      <button type="submit">Save</button>`,
  }));
}

forEachKind(() => {
  test("lists grow and shrink by the app's own buttons, nested ones too", async ({ form }) => {
    await openOrder(form);
    const lines = [
      { parts: [{ name: 'Salt' }] },
      { dish: 'Pie', parts: [{ name: 'Egg' }, { name: 'Ham' }] },
      { dish: 'Tea' },
    ];
    expect(await form.call({ lines })).toEqual(SUBMITTED);
    expect(await form.call({ lines: [{ parts: [] }, { parts: [{}] }] })).toEqual(SUBMITTED);
    expect(JSON.parse(JSON.stringify(await form.runs()))).toEqual([
      {
        lines: [
          { id: 1, dish: 'Soup', ...lines[0] },
          { id: 2, ...lines[1] },
          { id: 3, dish: 'Tea', parts: [] },
        ],
      },
      {
        lines: [
          { id: 1, dish: 'Soup', parts: [] },
          { id: 2, dish: 'Pie', parts: [{ name: 'Egg' }] },
        ],
      },
    ]);
  });

  test('a disabled Add stops the call, and undo takes the new rows away', async ({
    form,
    page,
  }) => {
    await openOrder(form);
    const lines = [{}, { dish: 'A' }, { dish: 'B' }, { dish: 'C' }];
    expect(await form.call({ lines })).toMatchObject({
      code: 'not_writable',
      issues: [{ path: 'lines', message: expect.stringContaining('Add button is disabled') }],
    });
    expect(await form.runs()).toEqual([]);
    await page.click('#undo');
    await expect
      .poll(async () => (await form.model()).lines.map(({ dish }) => dish))
      .toEqual(['Soup']);
  });

  test('undo makes no row in place of added ones that were removed since', async ({
    form,
    page,
  }) => {
    await openOrder(form);
    await form.call({ lines: [{}, { dish: 'A' }, { dish: 'B' }, { dish: 'C' }] });
    await page
      .locator('[type=submit]')
      .evaluate((save: HTMLButtonElement) => (save.disabled = true));
    await form.begin({ lines: [{}] });
    await page.click('#undo');
    await form.tools();
    expect((await form.model()).lines).toEqual([{ id: 1, dish: 'Soup', parts: [] }]);
  });

  test("one list's buttons are not pressed for another of the same name", async ({ form }) => {
    await form.open(() => ({
      model: { old: { lines: [{ dish: 'Tea' }] }, lines: [{ dish: 'Soup' }] },
      attributes: 'toolautosubmit',
      template: `<div group="old"><div list="lines">@for (line of rows('old.lines'); track line; let i = $index) {
          <div row><input field="old.lines.{i}.dish" /></div>
        }</div></div>
        <div list="lines">@for (line of rows('lines'); track line; let i = $index) {
          <div row><input field="lines.{i}.dish" /><button type="button" toolRemove (click)="log.submits.push('Remove')">Remove</button></div>
        }</div>
        <button type="button" toolAdd="lines" (click)="log.submits.push('Add')">Add</button><button>Save</button>`,
    }));
    await form.call({ old: { lines: [{}, { dish: 'Pie' }] } });
    await form.call({ old: { lines: [] } });
    expect(await form.inPage((w) => w.page.log.submits)).toEqual([]);
    expect((await form.model()).old.lines).toEqual([]);
  });

  test('a row that the user has typed in is not removed', async ({ form, page }) => {
    await openOrder(form);
    await page.locator('input').fill('Mine');
    expect((await form.call({ lines: [] })).code).toBe('not_writable');
    await expect(page.locator('input')).toHaveValue('Mine');
  });
}, WITH_LISTS);

forEachKind(
  () => {
    test('ngModel fields that a button repeats are a list', async ({ form }) => {
      await form.open(() => ({
        model: {},
        attributes: 'toolautosubmit toolRead="read"',
        setUp: (page) => (page.lines = []),
        template: `@for (line of lines; track line; let i = $index) {
            <div><input [name]="'dish' + i" [(ngModel)]="line.dish" /><input type="number" [name]="'qty_' + i" [(ngModel)]="line.qty" />
            <button type="button" toolRemove (click)="lines.splice(i, 1)">Remove</button></div>
          }<button type="button" toolAdd="lines" (click)="lines.push({ dish: '', qty: 1 })">Add</button><button>Save</button>`,
      }));
      const lines = [
        { dish: 'Soup', qty: 2 },
        { dish: 'Pie', qty: 1 },
      ];
      expect(await form.call({ lines })).toEqual(SUBMITTED);
      expect(await form.inPage((w) => w.page.lines)).toEqual(lines);
      const removal = form.call({ lines: [{}] });
      await form.page.locator('[data-tool-confirm]').getByText('Yes').click();
      expect(await removal).toEqual(SUBMITTED);
      expect(await form.call({}, 'read')).toEqual({ lines: [lines[0]] });
    });

    test('an Add that puts its row first overwrites no other', async ({ form }) => {
      await form.open(() => ({
        model: {},
        attributes: 'toolautosubmit',
        setUp: (page) => (page.lines = [{ dish: 'Soup' }]),
        template: `@for (line of lines; track line) {
            <div><input aria-label="Dish" [(ngModel)]="line.dish" [ngModelOptions]="{ standalone: true }" /><button type="button" toolRemove>Remove</button></div>
          }<button type="button" toolAdd="lines" (click)="lines.unshift({ dish: '' })">Add</button><button>Save</button>`,
      }));
      expect((await form.call({ lines: [{}, { dish: 'Pie' }] })).code).toBe('not_writable');
      expect(await form.call({ lines: [{ dish: 'Pie' }, {}] })).toEqual(SUBMITTED);
      expect(await form.inPage((w) => w.page.lines)).toEqual([{ dish: 'Pie' }, { dish: 'Soup' }]);
    });
  },
  { kinds: ['template'] },
);

forEachKind(() => {
  test('rows that a custom control repeats are a list in it', async ({ form }) => {
    await form.open(() => ({
      model: { query: { page: '1' }, headers: {} },
      fields: { query: { whole: true }, headers: { whole: true } },
      attributes: 'toolautosubmit toolRead="read"',
      template: '<app-pairs field="query" /><app-pairs field="headers" /><button>Save</button>',
    }));
    expect(await form.call({}, 'read')).toEqual({
      query: { pairs: [{ key: 'page', value: '1' }] },
      headers: { pairs: [] },
    });
    const pairs = [
      { key: 'Accept', value: 'text' },
      { key: 'From', value: 'Ada' },
    ];
    expect(await form.call({ headers: { pairs } })).toEqual(SUBMITTED);
    const removal = form.call({ query: { pairs: [] }, headers: { pairs: [{ value: 'json' }] } });
    for (const row of ['row 1', 'row 2']) {
      const question = form.page.locator('[data-tool-confirm]', { hasText: row });
      await question.getByText('Yes').click();
    }
    expect(await removal).toEqual(SUBMITTED);
    expect(JSON.parse(JSON.stringify(await form.runs()))).toEqual([
      { query: { page: '1' }, headers: { Accept: 'text', From: 'Ada' } },
      { query: {}, headers: { Accept: 'json' } },
    ]);
  });
});

import { expect, forEachKind, SUBMITTED, test, WITH_LISTS } from '../harness/fixture';

forEachKind((kind) => {
  test('an empty list grows with item, and is left out with a warning without it', async ({
    form,
  }) => {
    await form.open(() => ({
      model: { guests: [], tags: [], lost: [], name: '' },
      fields: {
        guests: { hints: { item: () => ({ name: '', age: 18 }) } },
        tags: { hints: { item: () => '' } },
      },
      attributes: 'toolautosubmit',
      template: `<input field="name" /><div list="guests">
        @for (row of rows('guests'); track row; let i = $index) {
          <div row><input field="guests.{i}.name" /><input type="number" field="guests.{i}.age" /></div>
        }</div>`,
    }));
    expect(await form.keys()).toEqual(['guests', 'tags', 'name']);
    expect((await form.schema()).properties.guests).toEqual({
      type: 'array',
      items: { type: 'object', properties: { name: { type: 'string' }, age: { type: 'number' } } },
      description:
        'Rows are patched by position; {} leaves a row alone. Rows past the end are removed.',
    });
    expect(form.warnings).toEqual([expect.stringMatching(/"lost" is an empty list.*item/)]);

    expect((await form.call({ guests: [{ age: 'old' }] })).issues).toMatchObject([
      { path: 'guests.0.age' },
    ]);
    expect((await form.call({ guests: Array(1001).fill({}) })).code).toBe('too_large');
    expect((await form.model()).guests).toEqual([]);
    expect(
      await form.call({ guests: [{ name: 'Ada' }, { name: 'Bob', age: '7' }], tags: ['a', 'b'] }),
    ).toEqual(SUBMITTED);
    expect((await form.runs())[0]).toMatchObject({
      guests: [
        { name: 'Ada', age: 18 },
        { name: 'Bob', age: 7 },
      ],
      tags: ['a', 'b'],
    });
  });

  test('rows are patched by position, added and removed', async ({ form, page }) => {
    await form.open(() => ({
      model: {
        items: [
          { name: 'a', qty: 1 },
          { name: 'b', qty: 2 },
        ],
      },
      attributes: 'toolautosubmit',
      template: `<div list="items">@for (row of rows('items'); track row; let i = $index) {
        <div row><input field="items.{i}.name" /><input type="number" field="items.{i}.qty" /></div> }</div>`,
    }));
    await form.call({ items: [{}, { qty: 5 }] });
    expect((await form.model()).items).toEqual([
      { name: 'a', qty: 1 },
      { name: 'b', qty: 5 },
    ]);

    const grown = await form.call({ items: [{}, {}, { name: 'c' }, { name: 'd', qty: 4 }] });
    // Only the app can make a reactive row's controls.
    if (kind === 'reactive') expect(grown.code).toBe('not_writable');
    else
      expect((await form.model()).items.slice(2)).toEqual([
        { name: 'c', qty: null },
        { name: 'd', qty: 4 },
      ]);

    await form.call({ items: [{ name: 'z' }] });
    expect((await form.model()).items).toEqual([{ name: 'z', qty: 1 }]);
    await expect(page.locator('input')).toHaveCount(2);
    expect(await form.events()).not.toContain('toolchange');
  });

  test('rows that hold something locked are never removed, and are added only with item', async ({
    form,
  }) => {
    await form.open(() => {
      const rows = (
        name: string,
      ) => `<div list="${name}">@for (row of rows('${name}'); track row; let i = $index) {
        <div row><input field="${name}.{i}.name" /></div> }</div>`;
      return {
        model: { fixed: [{ id: 1, name: 'a' }], open: [{ id: 2, name: 'b' }] },
        fields: { open: { hints: { item: () => ({ id: 9, name: '' }) } } },
        attributes: 'toolautosubmit',
        template: rows('fixed') + rows('open'),
      };
    });
    const before = await form.model();
    expect(JSON.stringify(await form.schema())).not.toContain('"id"');
    const refused = [
      { fixed: [] },
      { open: [] },
      { fixed: [{ name: 'x' }, { name: 'y' }] },
      { open: [{ id: 5 }] },
    ];
    for (const input of refused) {
      expect(await form.call(input)).toMatchObject({ code: 'not_writable', written: [] });
    }
    expect(await form.model()).toEqual(before);
    expect(await form.call({ open: [{}, { name: 'c' }] })).toEqual(SUBMITTED);
    expect((await form.model()).open).toEqual([
      { id: 2, name: 'b' },
      { id: 9, name: 'c' },
    ]);
  });

  test('values for new rows that turn out to be locked are refused', async ({ form }) => {
    await form.open(() => ({
      model: { name: '', lines: [{ qty: null }] },
      state: { isLocked: false },
      fields: {
        lines: { hints: { item: () => ({ qty: null }) } },
        'lines.*.qty': { disabled: (_, state) => state.isLocked },
      },
      attributes: 'toolautosubmit',
      template: `<input field="name" />
        <div list="lines">@for (row of rows('lines'); track row; let i = $index) {
        <div row><input type="number" field="lines.{i}.qty" /></div> }</div>`,
    }));
    expect(await form.call({ lines: [] })).toEqual(SUBMITTED);
    await form.set({ isLocked: true });
    expect(await form.call({ lines: [{ qty: 10 }] })).toMatchObject({ code: 'not_writable' });
    expect(await form.runs()).toEqual([{ name: '', lines: [] }]);
  });
}, WITH_LISTS);

test('a list that is described in full has the same schema before and after its first row', async ({
  form,
}) => {
  await form.open(() => ({
    model: { sizes: [] },
    fields: {
      sizes: {
        hints: { item: () => '', schema: { items: { anyOf: [{ const: 's', title: 'Small' }] } } },
      },
    },
    attributes: 'toolautosubmit',
    template: `@for (row of rows('sizes'); track row; let i = $index) {
      <select field="sizes.{i}"><option value="s">Small</option></select> }`,
  }));
  const before = await form.schema();
  expect(await form.call({ sizes: ['Small'] })).toEqual(SUBMITTED);
  expect(await form.schema()).toEqual(before);
  expect(await form.runs()).toEqual([{ sizes: ['s'] }]);
  expect(await form.events()).not.toContain('toolchange');
});

test('a declared row that turns out to hold something unshown is taken back', async ({ form }) => {
  await form.open(({ z, toolSchema }) => ({
    model: { pets: [] },
    schema: (root) =>
      toolSchema(root.pets, z.array(z.object({ name: z.string(), owner: z.string() }))),
    attributes: 'toolautosubmit',
    template: `@for (row of rows('pets'); track row; let i = $index) { <input field="pets.{i}.name" /> }`,
  }));
  expect(await form.call({ pets: [{ name: 'Rex', owner: 'me' }] })).toMatchObject({
    code: 'not_writable',
    written: [],
  });
  expect(await form.model()).toEqual({ pets: [] });
});

forEachKind(() => {
  test('a key that is another thing in each row is described by row', async ({ form }) => {
    await form.open(() => ({
      model: {
        extras: [
          { value: '', note: '' },
          { value: 1, note: '' },
        ],
      },
      template: `<div list="extras">@for (extra of rows('extras'); track extra; let i = $index) {
        <div row>
          @if (i) { <label>Weight <input type="number" field="extras.{i}.value" /></label> }
          @else { <label>Code <input field="extras.{i}.value" /></label> }
          <label>Note {{ i + 1 }} <input field="extras.{i}.note" /></label>
        </div> }</div><button>Save</button>`,
    }));
    expect((await form.schema()).properties.extras.items.properties).toEqual({
      value: { description: 'It differs by row: [0] Code (string); [1] Weight (number)' },
      note: { type: 'string', description: 'Note 1' },
    });
  });
}, WITH_LISTS);

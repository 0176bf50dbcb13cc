import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

forEachKind((kind) => {
  test('a form whose directive was not imported gets a warning', async ({ form }) => {
    await form.open(() => ({
      model: { name: '' },
      state: { withoutDirectives: true },
      template: `<input field="name" />`,
      page: `<form bare toolname="save" tooldescription="Saves."><slot /></form>`,
    }));
    expect(form.warnings).toEqual([expect.stringMatching(/"save".*ReactiveFormTool.*imports/)]);
  });

  test('flat fields get a typed schema, are filled as typing would, and make one tool', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { name: '', age: 30, news: false, note: '' },
      attributes: 'toolautosubmit',
      template: `<label>Name <input field="name" /></label>
        <label>Age <input type="number" field="age" /></label>
        <label><input type="checkbox" field="news" /> News</label>
        <label>Note <textarea field="note"></textarea></label>`,
    }));
    expect(await form.tools()).toHaveLength(1);
    await expect(page.locator('form')).not.toHaveAttribute('toolname');
    await expect(page.locator('#state')).toHaveText('registered false');
    expect(await form.schema()).toEqual({
      type: 'object',
      properties: {
        name: { type: 'string', description: 'Name' },
        age: { type: 'number', description: 'Age' },
        news: { type: 'boolean', description: 'News' },
        note: { type: 'string', description: 'Note' },
      },
    });

    expect(await form.call({ name: 'Ada', age: '36', news: 'True', note: 'a\nb' })).toEqual(
      SUBMITTED,
    );
    expect(await form.runs()).toEqual([{ name: 'Ada', age: 36, news: true, note: 'a\nb' }]);
    await expect(page.getByLabel('Name')).toHaveValue('Ada');
    await expect(page.getByLabel('News')).toBeChecked();
    expect(await form.inPage((w) => w.page.flags('name'))).toEqual({ dirty: true, touched: true });
    expect(form.warnings).toEqual([]);
  });

  test('groups nest, and a partial group keeps its other values', async ({ form }) => {
    await form.open(() => ({
      model: { name: '', address: { street: 'Old St', city: 'Leeds' } },
      fields: { 'address.city': { required: true } },
      attributes: 'toolautosubmit',
      template: `<fieldset><legend>All</legend><input field="name" />
        <fieldset group="address"><legend>Address</legend>
          <input field="address.street" /><input field="address.city" />
        </fieldset></fieldset>`,
    }));
    expect((await form.schema()).properties.address).toEqual({
      type: 'object',
      description: 'Address',
      properties: { street: { type: 'string' }, city: { type: 'string' } },
      required: ['city'],
    });
    await form.call({ address: '{"street":"New St"}' });
    expect(await form.runs()).toEqual([{ name: '', address: { street: 'New St', city: 'Leeds' } }]);
  });

  for (const timezoneId of ['America/New_York', 'Pacific/Auckland']) {
    test.describe(timezoneId, () => {
      test.use({ timezoneId });
      test('null numbers and dates have their types, and show the day sent', async ({
        form,
        page,
      }) => {
        await form.open(() => ({
          model: { count: null, day: null, text: '', picked: null, at: '' },
          attributes: 'toolautosubmit toolRead="read"',
          template: `<input type="number" field="count" /><input id="day" type="date" field="day" />
            <input type="date" field="text" /><input type="time" field="at" />
            <input id="picked" [matDatepicker]="picker" field="picked" /><mat-datepicker #picker />`,
        }));
        const date = { type: 'string', format: 'date' };
        expect((await form.schema()).properties).toMatchObject({
          count: { type: 'number' },
          day: date,
          text: date,
          picked: date,
        });

        const input = {
          count: 2,
          day: '2026-03-01',
          text: '2026-03-02',
          picked: '2026-03-03',
          at: '18:30',
        };
        expect(await form.call(input)).toEqual(SUBMITTED);
        await expect(page.locator('#day')).toHaveValue('2026-03-01');
        await expect(page.locator('#picked')).toHaveValue('3/3/2026');
        const model = await form.model();
        expect(model.day).toEqual(kind === 'signal' ? new Date('2026-03-01') : '2026-03-01');
        expect(model.picked).toBeInstanceOf(Date);
        expect(await form.call({}, 'read')).toEqual(input);

        for (const day of ['2026-02-30', '03/04/2026']) {
          expect((await form.call({ day })).issues).toEqual([
            { path: 'day', message: expect.stringContaining('a real date as YYYY-MM-DD') },
          ]);
        }
        await form.call({ count: null, day: null, text: null });
        expect(await form.model()).toMatchObject({ count: null, day: null, text: '' });
        expect(await form.events()).not.toContain('toolchange');
      });
    });
  }

  test('constraints are in the schema, never stricter than the form, and errors say the limit', async ({
    form,
  }) => {
    await form.open(() => ({
      model: { name: '', age: null, mail: '', code: '', tag: '' },
      fields: {
        name: { required: true, minLength: 2, maxLength: 5 },
        age: { min: 18, max: 99 },
        mail: { email: true },
        code: { pattern: new RegExp('^\\d\\-\\d$') },
        tag: { pattern: /^abc$/i },
      },
      attributes: 'toolautosubmit',
      template: `<input field="name" /><input type="number" field="age" />
        <input type="email" field="mail" /><input field="code" /><input field="tag" />`,
    }));
    expect(await form.schema()).toEqual({
      type: 'object',
      required: ['name'],
      properties: {
        name: { type: 'string', minLength: 2, maxLength: 5 },
        age: { type: 'number', minimum: 18, maximum: 99 },
        mail: { type: 'string', format: 'email' },
        code: { type: 'string', pattern: '^\\d\\x2d\\d$' },
        tag: { type: 'string' },
      },
    });
    expect(
      await form.call({ name: 'Adelaide', age: 7, mail: 'x', code: '1', tag: 'ABC' }),
    ).toMatchObject({
      code: 'invalid_form',
      issues: [
        { path: 'name', message: 'must have at most 5 characters' },
        { path: 'age', message: 'must be at least 18' },
        { path: 'mail', message: 'must be an email address' },
        { path: 'code', message: 'must match the pattern /^\\d\\-\\d$/' },
      ],
    });
    await expect(form.marked()).toHaveCount(2);
    expect(await form.call({ name: 'Ada', age: 18, mail: '', code: '1-2' })).toEqual(SUBMITTED);
    expect((await form.runs())[0].tag).toBe('ABC');
  });

  test('selects and radios list values and titles, less disabled and placeholder options', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { size: '', crust: '' },
      attributes: 'toolautosubmit',
      template: `<label>Size <select field="size"><option value="">Choose</option>
          <option value="s">Small</option><option value="l" disabled>Large</option>
          <optgroup disabled><option>Huge</option></optgroup></select></label>
        <fieldset><legend>Crust</legend>
          <label><input type="radio" value="thin" field="crust" /> Thin &lt;b&gt;one</label>
          <label inert><input type="radio" value="deep" field="crust" /> Deep</label>
        </fieldset>`,
    }));
    const only = (value: string, title: string, description: string) => ({
      type: 'string',
      anyOf: [{ type: 'string', const: value, title }],
      enum: [value],
      description,
    });
    expect((await form.schema()).properties).toEqual({
      size: only('s', 'Small', 'Size ("s" = Small)'),
      crust: only('thin', 'Thin <b>one', 'Crust ("thin" = Thin <b>one)'),
    });
    expect(await form.call({ size: 'l' })).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: 'size', message: expect.stringMatching(/is disabled.*one of "s"/) }],
    });
    expect(await form.call({ size: ' small', crust: 'THIN' })).toEqual(SUBMITTED);
    await expect(page.getByLabel('Size')).toHaveValue('s');
    await expect(page.getByLabel('Thin')).toBeChecked();
  });

  test('descriptions come from hints, attributes and labels, in order', async ({ form }) => {
    await form.open(() => ({
      model: { a: '', b: '', c: '', d: '', e: '', f: '' },
      fields: { a: { hints: { description: 'Hint' } } },
      template: `<label>No <input field="a" toolparamdescription="No" /></label>
        <label>No <input field="b" toolparamdescription="Attribute" /></label>
        <label for="c">Label <select><option>No</option></select></label><input id="c" field="c" aria-label="No" />
        <i id="by">Named by</i><input field="d" aria-labelledby="by" aria-label="No" />
        <input field="e" aria-label="Aria label" aria-description="No" />
        <input field="f" aria-description="Aria description" />`,
    }));
    expect(
      Object.values((await form.schema()).properties).map((each: any) => each.description),
    ).toEqual(['Hint', 'Attribute', 'Label', 'Named by', 'Aria label', 'Aria description']);
  });

  test('typing causes a toolchange only when it changes what is offered', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { note: '', count: null, extra: '' },
      fields: { note: { minLength: 3 }, extra: { disabled: (m) => m.note !== 'open' } },
      template: `<label>Note ({{ m().note.length }}) <input field="note" /></label>
        <label>Count <input type="number" field="count" /></label><input field="extra" />`,
    }));
    await page.getByLabel('Count').pressSequentially('12');
    await page.getByLabel('Count').clear();
    await page.getByLabel('Note').pressSequentially('ope');
    expect(await form.keys()).toEqual(['note', 'count']);
    expect(await form.events()).toEqual([]);

    await page.getByLabel('Note').press('n');
    await expect.poll(() => form.keys()).toEqual(['note', 'count', 'extra']);
    expect(await form.events()).toContain('toolchange');
  });

  test("the guide's support form has the schema that the browser gives its plain twin", async ({
    form,
  }) => {
    await form.open(() => {
      const fields = (bind: string) => `
        <label>First Name <input type="text" ${bind}="firstName" /></label>
        <label>Last Name <input type="text" ${bind}="lastName" /></label>
        <select ${bind}="select" ${bind === 'name' ? 'required' : ''} toolparamdescription="Which team gets it.">
          <option value="Customer happiness team">Return my purchase.</option>
          <option value="Distribution team">Check where my package is.</option>
          <option value="Website support team">Get help on the website.</option>
        </select>`;
      return {
        model: { firstName: '', lastName: '', select: '' },
        fields: { select: { required: true } },
        state: { plain: 'plain' },
        template: fields('field'),
        page: `<form bound toolname="supportRequestTool" tooldescription="Asks for help."><slot /></form>
          <form ngNoForm [toolname]="s().plain" [tooldescription]="'Asks for help.'">${fields('name')}</form>`,
      };
    });
    await expect
      .poll(async () => (await form.tools()).map(({ name }) => name))
      .toEqual(['plain', 'supportRequestTool']);
    // Ours repeats the labels in the description, for clients that drop `anyOf`.
    const twin = await form.schema('plain');
    const labels = twin.properties.select.anyOf.map(
      ({ const: value, title }: any) => `"${value}" = ${title}`,
    );
    twin.properties.select.description += ` (${labels.join('; ')})`;
    expect(await form.schema('supportRequestTool')).toEqual(twin);
  });

  test('custom and Material controls work as native ones', async ({ form, page }) => {
    await form.open(() => ({
      model: {
        stars: 1,
        name: '',
        size: 1,
        ripe: null,
        agree: false,
        loud: false,
        side: '',
        pin: '',
      },
      fields: { name: { required: true } },
      state: { hasLarge: true },
      attributes: 'toolautosubmit',
      template: `<app-stars field="stars" aria-label="Rating" />
        <mat-form-field><mat-label>Name</mat-label><input matInput field="name" /></mat-form-field>
        <mat-form-field><mat-label>Size</mat-label><mat-select field="size">
          <mat-option [value]="1">Small</mat-option>
          <mat-option [value]="2" [disabled]="!s().hasLarge">Large</mat-option>
        </mat-select></mat-form-field>
        <mat-radio-group field="ripe" aria-label="Ripeness">
          <mat-radio-button [value]="0">Green</mat-radio-button>
          <mat-radio-button [value]="1" disabled>Red</mat-radio-button>
        </mat-radio-group>
        <mat-checkbox field="agree">Agree</mat-checkbox>
        <mat-slide-toggle field="loud">Loud</mat-slide-toggle>
        <mat-button-toggle-group field="side" aria-label="Side">
          <mat-button-toggle value="l">Left</mat-button-toggle>
        </mat-button-toggle-group>`,
    }));
    expect((await form.schema()).properties).toMatchObject({
      stars: { type: 'number', description: 'Rating' },
      name: { type: 'string', description: 'Name' },
      size: {
        type: 'number',
        enum: [1, 2],
        anyOf: [{ title: 'Small' }, { title: 'Large' }],
        description: 'Size (1 = Small; 2 = Large)',
      },
      ripe: { enum: [0], anyOf: [{ title: 'Green' }], description: 'Ripeness (0 = Green)' },
      agree: { type: 'boolean', description: 'Agree' },
      loud: { type: 'boolean', description: 'Loud' },
      side: { enum: ['l'], anyOf: [{ title: 'Left' }], description: 'Side ("l" = Left)' },
    });
    const input = {
      stars: 4,
      name: 'Ada',
      size: 'Large',
      ripe: 0,
      agree: true,
      loud: true,
      side: 'l',
    };
    expect(await form.call(input)).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ ...input, size: 2, pin: '' }]);
    await expect(page.locator('app-stars')).toHaveText('4 stars');
    await expect(page.locator('mat-select')).toHaveText('Large');
    for (const name of ['Green', 'Agree', 'Loud', 'Left']) {
      await expect(
        page.getByRole(name === 'Agree' ? 'checkbox' : name === 'Loud' ? 'switch' : 'radio', {
          name,
        }),
      ).toBeChecked();
    }
    expect(await form.events()).not.toContain('toolchange');
    await form.set({ hasLarge: false });
    expect((await form.schema()).properties.size.enum).toEqual([1]);
  });

  test('multiple choices are replaced whole, and object options are written as the originals', async ({
    form,
  }) => {
    await form.open(() => {
      const people = [
        { id: 7, name: 'Ada' },
        { id: 8, name: 'Ada' },
      ];
      return {
        model: { tags: ['a'], owner: null, helpers: [], blob: { id: 1 } },
        fields: {
          tags: { whole: true },
          blob: { whole: true },
          helpers: {
            whole: true,
            hints: { options: people.map((value) => ({ value, label: value.name })) },
          },
        },
        state: { people },
        attributes: 'toolautosubmit toolRead="read"',
        template: `<mat-select multiple field="tags">
            @for (tag of ['a', 'b', 'c']; track tag) { <mat-option [value]="tag">{{ tag }}</mat-option> }
          </mat-select>
          <mat-select field="owner">
            @for (one of s().people; track one) { <mat-option [value]="one">{{ one.name }}</mat-option> }
          </mat-select>
          <app-stars field="helpers" /><app-stars field="blob" />`,
      };
    });
    const { properties } = await form.schema();
    expect(properties.tags).toMatchObject({
      type: 'array',
      uniqueItems: true,
      items: { enum: ['a', 'b', 'c'] },
    });
    expect(properties.owner.enum).toEqual(['Ada (1)', 'Ada (2)']);
    expect(properties.blob).toBeUndefined();
    expect(form.warnings).toEqual([expect.stringContaining('"blob" is left out')]);

    const input = { tags: ['b', 'c'], owner: 'Ada (2)', helpers: ['Ada (1)'] };
    expect(await form.call(input)).toEqual(SUBMITTED);
    expect(await form.call({}, 'read')).toEqual(input);
    const areOriginals = ({ page }) => [
      page.m().owner === page.s().people[1],
      page.m().helpers[0] === page.s().people[0],
    ];
    expect(await form.inPage(areOriginals)).toEqual([true, true]);
    expect((await form.call({ tags: ['a', 'a'] })).code).toBe('invalid_input');
  });
});

test('Zod describes and validates through toolSchema, and offers nothing by itself', async ({
  form,
}) => {
  await form.open(({ z, toolSchema }) => ({
    model: { id: 'x1', name: '', age: null, size: 's', pets: [] },
    schema: (root) =>
      toolSchema(
        root,
        z.object({
          id: z.string().describe('Internal'),
          name: z.string().min(2).describe('Full name'),
          age: z.int().min(1).max(120).nullable(),
          size: z.enum(['s', 'l']),
          pets: z.array(z.object({ kind: z.string().min(1), legs: z.number() })),
        }),
      ),
    attributes: 'toolautosubmit',
    template: `<input field="name" /><input type="number" field="age" /><input field="size" />
      @for (row of rows('pets'); track row; let i = $index) {
        <input field="pets.{i}.kind" /><input type="number" field="pets.{i}.legs" />
      }`,
  }));
  const schema = await form.schema();
  expect(JSON.stringify(schema)).not.toMatch(/Internal|"id"/);
  expect(schema).toMatchObject({
    required: ['name', 'size'],
    properties: {
      name: { minLength: 2, description: 'Full name' },
      age: { type: 'integer', minimum: 1, maximum: 120 },
      size: { enum: ['s', 'l'] },
      pets: { items: { properties: { kind: { type: 'string' }, legs: { type: 'number' } } } },
    },
  });
  expect((await form.call({ age: 1.5 })).code).toBe('invalid_input');
  expect(await form.call({ name: 'Al', pets: [{ legs: 4 }] })).toMatchObject({
    code: 'invalid_form',
    issues: [{ path: 'pets.0.kind' }],
  });
  expect(await form.call({ pets: [{ kind: 'cat' }] })).toEqual(SUBMITTED);
  expect((await form.runs())[0].pets).toEqual([{ kind: 'cat', legs: 4 }]);
});

import { expect, forEachKind, HANDED_OVER, SUBMITTED, test } from '../harness/fixture';

const BINDING = { signal: '[toolForm]="form"', reactive: '[formGroup]="form"', template: 'ngForm' };

forEachKind((kind) => {
  test('a <div> is a form, which its toolSubmit button saves', async ({ form, page }) => {
    await form.open(
      `({ respondTo, from }) => ({
        model: { name: '', pin: 'hush' },
        template: '<input field="name" /><input type="password" field="pin" />',
        setUp: (page) => (page.save = (event) => from([{ id: 7 }]).pipe(respondTo(event)).subscribe(() => page.act())),
        page: \`<div ${BINDING[kind]} toolname="save" tooldescription="Saves." toolRead="read" #tool="formTool">
          <slot /><button toolSubmit (click)="save($event)">Keep</button><button (click)="tool.undo()">Undo</button></div>\`,
      })` as any,
    );
    const first = await form.begin({ name: 'Ada' });
    await expect(page.locator('div.tool-form-active .tool-field-filled')).toHaveValue('Ada');
    expect(await form.call({}, 'read')).toEqual({ name: 'Ada', $unsaved: ['name'] });
    await page.getByText('Undo').click();
    expect((await first.answer).code).toBe('cancelled');
    expect(await form.model()).toEqual({ name: '', pin: 'hush' });

    const second = await form.begin({ name: 'Grace' });
    await page.getByText('Keep').click();
    expect(await second.answer).toEqual({ id: 7 });
    expect(await form.runs()).toEqual([{ name: 'Grace', pin: 'hush' }]);
  });

  test('every control that the user can edit is a field', async ({ form, page }) => {
    await form.open(({ FormControl, Validators }) => ({
      model: { name: '' },
      attributes: 'toolautosubmit toolRead="read"',
      state: { withFormsModule: true, withReactiveForms: true },
      setUp: (page) =>
        Object.assign(page, { lone: new FormControl('', Validators.maxLength(5)), heard: {} }),
      template: `<input field="name" />
        <label>Café owner <input [formControl]="lone" /></label>
        <input name="note" [(ngModel)]="heard.note" [ngModelOptions]="{ standalone: true }" />
        <input id="count" type="number" #count (input)="heard.count = count.value" />
        <select id="select-12" toolparamname="size" #size (change)="heard.size = size.value"><option>S</option><option>M</option></select>
        <fieldset><legend>Tone</legend><label><input type="radio" name="tone" (change)="heard.tone = 'warm'" /> Warm</label>
          <label><input type="radio" name="tone" (change)="heard.tone = 'cold'" /> Cold</label></fieldset>
        <mat-checkbox (change)="heard.gift = $event.checked">Is a gift</mat-checkbox>
        <mat-form-field><mat-label>Shop</mat-label><mat-select [(value)]="heard.shop"><mat-option [value]="2">Leeds</mat-option></mat-select></mat-form-field>
        <div toolIgnore><input name="private" value="hush" /></div>
        <input aria-label="Twin" /><input aria-label="Twin" /><input />`,
    }));
    const input = {
      name: 'Ada',
      cafe_owner: 'Bo',
      note: 'Hi',
      count: 3,
      size: 'M',
      tone: 'Cold',
      is_a_gift: true,
      shop: 2,
    };
    expect(await form.keys()).toEqual(Object.keys(input));
    expect(form.warnings).toEqual([
      expect.stringContaining('several controls are called "twin"'),
      expect.stringContaining('a <input> has no name or label'),
    ]);
    expect((await form.call({ cafe_owner: 'Too long' })).code).toBe('invalid_form');
    expect(await form.call(input)).toEqual(SUBMITTED);
    expect(await form.inPage((w) => ({ ...w.page.heard, lone: w.page.lone.value }))).toEqual({
      lone: 'Bo',
      note: 'Hi',
      count: '3',
      size: 'M',
      tone: 'cold',
      gift: true,
      shop: 2,
    });
    const record = await form.call({}, 'read');
    expect(record).toEqual({ ...input, $labels: { shop: 'Leeds' } });
    await expect(page.getByLabel('Cold')).toBeChecked();
    // A record can be sent back as it was read.
    expect(await form.call(record)).toEqual(SUBMITTED);
  });

  test('toolIgnore keeps a bound field out, and hints reach the schema', async ({ form }) => {
    await form.open(() => ({
      model: { weight: 1, own: 'hush', name: '' },
      fields: { name: { required: true } },
      attributes: 'toolRead="read"',
      template: `<mat-form-field><mat-label>Weight</mat-label><input matInput type="number" field="weight" />
          <mat-hint>in grams</mat-hint><mat-hint align="end">1 / 4</mat-hint></mat-form-field>
        <div><label>Name</label><input field="name" aria-describedby="wrong" /></div><p id="wrong" class="error">Missing</p>
        <p toolIgnore><input field="own" /></p>`,
    }));
    expect((await form.schema()).properties).toEqual({
      weight: { type: 'number', description: 'Weight. in grams.' },
      name: { type: 'string', description: 'Name' },
    });
    expect((await form.call({ own: 'x' })).code).toBe('not_writable');
  });

  test('a form that saves as it changes is applied, or its failed request is told', async ({
    form,
  }) => {
    await form.api(({ body }) => ({ status: body.includes('bad') ? 422 : 200, ms: 50 }));
    await form.open(({ Subject, debounceTime }) => ({
      model: { name: '' },
      attributes: 'toolAutosave toolRead="read"',
      setUp: (page) => {
        page.typed = new Subject();
        page.typed
          .pipe(debounceTime(900))
          .subscribe(() => fetch('/api/put', { method: 'PUT', body: page.m().name }));
      },
      template: '<input field="name" (input)="typed.next(0)" /><button type="button">Help</button>',
    }));
    expect(await form.call({ name: 'Ada' })).toEqual({
      ok: true,
      status: 'applied',
      accepted: true,
      page: HANDED_OVER.page,
    });
    expect(form.answered).toEqual(['/api/put']);
    expect(await form.call({}, 'read')).toEqual({ name: 'Ada' });
    expect(await form.call({ name: 'bad' })).toMatchObject({ code: 'request_failed', status: 422 });
    expect(await form.call({}, 'read')).toEqual({ name: 'bad', $unsaved: ['name'] });
  });
});

test('toolGroup serves loose controls, with their own validators', async ({ form, page }) => {
  await form.open(() => ({
    model: {},
    template: '',
    state: { withFormsModule: true },
    setUp: (page) => (page.draft = { city: '' }),
    page: `<section toolGroup toolname="save" tooldescription="Saves." toolautosubmit>
      <input name="city" [(ngModel)]="draft.city" required /><input id="mail" type="email" #mail />
      <span toolSubmit><button (click)="log.heard.push([draft.city, mail.value])">Save</button></span></section>`,
  }));
  expect(await form.schema()).toMatchObject({
    required: ['city'],
    properties: { mail: { format: 'email' } },
  });
  await page.locator('[name=city]').fill('Mine');
  expect(await form.call({ city: 'Lyon', mail: 'nope' })).toMatchObject({
    code: 'invalid_form',
    restored: ['city'],
  });
  expect(await form.call({ city: 'Lyon', mail: 'a@b.example' })).toEqual(HANDED_OVER);
  expect(await form.inPage((w) => w.page.log.heard)).toEqual([['Lyon', 'a@b.example']]);
});

test("a bare toolSubmit in a dialog's frame serves the only form tool of that dialog", async ({
  form,
}) => {
  await form.open(() => {
    const group = (name) =>
      `<div toolGroup toolname="${name}" tooldescription="Saves." toolautosubmit toolWait="0"><input name="text" /></div>`;
    return {
      model: {},
      template: '',
      page: `${group('outside')}<div role="dialog">${group('inside')} @if (s().isCrowded) { ${group('second')} }
        <footer><button>Cancel</button><button toolSubmit (click)="log.heard.push('saved')">Save</button></footer></div>`,
    };
  });
  expect(await form.call({ text: 'a' }, 'inside')).toMatchObject({ status: 'handed_over' });
  expect((await form.call({ text: 'a' }, 'outside')).code).toBe('awaiting_user');
  await form.set({ isCrowded: true });
  expect((await form.call({ text: 'b' }, 'inside')).code).toBe('awaiting_user');
  expect(await form.inPage((w) => w.page.log.heard)).toEqual(['saved']);
});

test('the warning names the likely save button before any call', async ({ form }) => {
  await form.open(() => ({
    model: {},
    template: '',
    page: `<div toolGroup toolname="save" tooldescription="Saves."><input name="text" /></div>
      <button>Save changes</button><button>Cancel</button>`,
  }));
  const advice = 'If it is "Save changes", mark that with toolSubmit="save".';
  await expect.poll(() => form.warnings).toEqual([expect.stringContaining(advice)]);
});

forEachKind(
  () => {
    test("the app's wrappers are served through the kit's controls in them", async ({ form }) => {
      await form.open((kit) => {
        const wrapper = (selector, template, imports = []) => {
          const self = kit.component(
            template,
            (self) => {
              kit.inject(kit.NgControl).valueAccessor = self;
              self.value = kit.signal(null);
              self.writeValue = self.value.set;
              self.registerOnChange = (tell) => (self.tell = tell);
              self.registerOnTouched = () => undefined;
            },
            { selector, ...(imports.length && { imports: [kit.FormsModule, ...imports] }) },
          );
          return self;
        };
        const options =
          '<mat-option value="s">Small</mat-option><mat-option value="l">Large</mat-option>';
        const size = wrapper(
          'app-fit',
          `<label>Size</label><mat-select [value]="value()" (selectionChange)="tell($event.value)">${options}</mat-select>`,
        );
        const outer = wrapper(
          'app-outer',
          '<app-fit [ngModel]="value()" (ngModelChange)="tell($event)" />',
          [size],
        );
        const deaf = wrapper('app-deaf', '<input [ngModel]="value()" />');
        return {
          model: { one: null, two: null, three: '' },
          attributes: 'toolautosubmit',
          state: { imports: [size, outer, deaf] },
          template: '<app-fit field="one" /><app-outer field="two" /><app-deaf field="three" />',
        };
      });
      expect((await form.schema()).properties.two).toMatchObject({
        enum: ['s', 'l'],
        description: expect.stringMatching(/^Size/),
      });
      expect((await form.call({ three: 'lost' })).code).toBe('not_writable');
      expect(await form.call({ one: 'Large', two: 'Small' })).toEqual(SUBMITTED);
      expect(await form.runs()).toEqual([{ one: 'l', two: 's', three: '' }]);
    });

    test('whatever an adapter gives or throws costs its own field at most', async ({ form }) => {
      await form.open(({ provideControlAdapters }) => {
        const fail = () => {
          throw new Error('Odd');
        };
        const odd = [
          {
            read: () => ({
              kind: 'choice',
              multiple: true,
              options: [{ value: 1, label: 1 }],
              maxItems: NaN,
            }),
          },
          { read: () => ({ kind: 'text', maxLength: '3', step: 'x' }) },
          { read: () => ({ kind: 'choice', options: 'none' }) },
          { read: () => ({ kind: 'song' }) },
          { read: () => ({ kind: 'text', toJson: fail }) },
          { matches: fail, read: fail },
        ];
        return {
          model: Object.fromEntries(odd.map((_, n) => [`f${n}`, n ? 'a' : null])),
          template: odd.map((_, n) => `<input id="f${n}" field="f${n}" />`).join(''),
          state: {
            providers: [
              provideControlAdapters(odd.map((each, n) => ({ selector: `#f${n}`, ...each }))),
            ],
          },
        };
      });
      expect(await form.keys()).toEqual(['f0', 'f1']);
      expect(form.warnings).toHaveLength(4);
    });

    test("an adapter's datetime and month, and a date-time hint, hold local Dates", async ({
      form,
    }) => {
      await form.open(({ provideControlAdapters }) => ({
        model: { at: null, month: null, hinted: new Date(0) },
        fields: { hinted: { hints: { expose: true, schema: { format: 'date-time' } } } },
        attributes: 'toolautosubmit toolRead="read"',
        template: '<input id="datetime" field="at" /><input id="month" field="month" />',
        state: {
          providers: [
            provideControlAdapters(
              ['datetime', 'month'].map((kind) => ({
                selector: `#${kind}`,
                read: () => ({ kind }),
              })),
            ),
          ],
        },
      }));
      expect((await form.call({ hinted: '2031-07-04' })).code).toBe('invalid_input');
      const sent = {
        at: 'July 4, 2031 6:45 PM',
        month: 'July 2031',
        hinted: '2031-07-04T22:45:00Z',
      };
      expect(await form.call(sent)).toEqual(SUBMITTED);
      const at = new Date('2031-07-04T22:45Z');
      expect(await form.runs()).toEqual([{ at, month: new Date('2031-07-01T04:00Z'), hinted: at }]);
      expect(await form.call({}, 'read')).toEqual({
        at: '2031-07-04T18:45',
        month: '2031-07',
        hinted: '2031-07-04T18:45',
      });
    });
  },
  { kinds: ['reactive'] },
);

test.use({ timezoneId: 'America/New_York' });

forEachKind(
  () => {
    test('an autocomplete that only suggests text stays free text, with displayWith too', async ({
      form,
    }) => {
      await form.open(() => ({
        model: { listed: '', searched: '' },
        state: { show: (text) => text ?? '' },
        attributes: 'toolautosubmit',
        template: `<input field="listed" [matAutocomplete]="a" /><input field="searched" [matAutocomplete]="b" />
        <mat-autocomplete #a [displayWith]="s().show"><mat-option value="Lyon">Lyon</mat-option></mat-autocomplete>
        <mat-autocomplete #b [displayWith]="s().show" />`,
      }));
      expect(await form.call({ listed: 'Ly', searched: 'Oslo' })).toEqual(SUBMITTED);
      expect(await form.runs()).toEqual([{ listed: 'Ly', searched: 'Oslo' }]);
    });
  },
  { kinds: ['reactive'] },
);

forEachKind(
  () => {
    test('a choice that resets the rest of its form is no cancel', async ({ form }) => {
      await form.open(() => ({
        model: { name: '' },
        attributes: 'toolautosubmit',
        template: `<input field="name" />
          <select name="mode" (change)="form.reset({ name: '' })"><option>auto</option><option>manual</option></select>`,
      }));
      expect(await form.call({ name: 'Ada', mode: 'manual' })).toMatchObject({ ok: true });
      expect(await form.runs()).toEqual([{ name: 'Ada' }]);
    });

    test("an option's title and the line under it are two words", async ({ form }) => {
      await form.open(() => ({
        model: { kind: '' },
        template: `<mat-select field="kind"><mat-option value="buy"><span><b>B</b>uy</span><small>Stocks</small></mat-option></mat-select>`,
      }));
      expect((await form.schema()).properties.kind.anyOf[0].title).toBe('Buy Stocks');
    });
  },
  { kinds: ['reactive'] },
);

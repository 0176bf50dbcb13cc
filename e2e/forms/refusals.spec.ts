import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

forEachKind((kind) => {
  test('what cannot be read is left out, and what a person could not enter is refused', async ({
    form,
  }) => {
    await form.open(() => {
      const hints = { options: [{ value: 'red', label: 'Red' }] };
      return {
        model: {
          size: null,
          colour: '',
          off: '',
          fixed: '',
          slow: '',
          swatch: '',
          price: null,
          level: 0,
          code: '',
          city: '',
        },
        fields: { off: { hints }, fixed: { hints }, slow: { hints } },
        state: { loading: true },
        attributes: 'toolautosubmit',
        template: `<app-size field="size" /><app-swatches field="colour" />
          <app-swatches field="off" [appDisabled]="true" /><app-swatches field="fixed" appReadonly />
          <app-swatches field="slow" [loading]="s().loading" />
          <input type="hidden" field="swatch" /><input appMoney field="price" />
          <input type="range" step="25" field="level" /><input [attr.maxlength]="4" field="code" />
          <input placeholder="Your town" field="city" /><button toolSubmit>Save</button>`,
      };
    });
    const before = await form.model();
    expect((await form.schema()).properties).toEqual({
      price: { type: 'string' },
      level: { type: 'number', minimum: 0, maximum: 100, multipleOf: 25 },
      code: { type: 'string', maxLength: 4 },
      city: { type: 'string', description: 'Your town' },
    });
    expect(form.warnings).toEqual(
      ['size', 'colour'].map((key) => expect.stringMatching(`"${key}" is left out.*adapter`)),
    );
    const refusals = [
      ['size', 'huge', 'not_writable', 'ask the user to fill it'],
      ['colour', 'green', 'not_writable', 'ask the user to fill it'],
      ['swatch', 'green', 'not_writable', 'ask the user to fill it'],
      ['price', 'abc', 'not_writable', 'ask the user to fill it'],
      ['off', 'red', 'not_writable', 'the user could not edit it either'],
      ['fixed', 'red', 'not_writable', 'read-only'],
      ['level', 33, 'invalid_input', 'steps of 25'],
      ['code', 'seventy', 'invalid_input', 'at most 4'],
    ] as const;
    for (const [path, value, code, words] of refusals) {
      const issues = [{ path, message: expect.stringContaining(words) }];
      expect(await form.call({ [path]: value })).toMatchObject({ code, issues });
    }
    expect(await form.model()).toEqual(before);

    await form.inPage(({ page }) => void setTimeout(() => page.set({ loading: false }), 1200));
    expect(await form.call({ slow: 'red', price: '$12' })).toEqual({
      ...SUBMITTED,
      changedByApp: { price: '12' },
    });
    expect(await form.runs()).toEqual([{ ...before, slow: 'red', price: 12 }]);
  });

  test("a field that another's change handler locks is not written, in a large form too", async ({
    form,
  }) => {
    await form.open(() => {
      const keys = Array.from({ length: 30 }, (_, n) => `f${n}`);
      return {
        model: { first: '', next: '', ...Object.fromEntries(keys.map((key) => [key, ''])) },
        attributes: 'toolautosubmit',
        template: `<input field="first" (change)="set({ isLocked: !!$event.target.value })" />
          <fieldset [disabled]="s().isLocked"><input field="next" /></fieldset>
          ${keys.map((key) => `<input field="${key}" />`).join('')}`,
      };
    });
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}`, 'x']));
    for (const others of [{}, many]) {
      expect(await form.call({ first: 'a', next: 'b', ...others })).toMatchObject({
        code: 'not_writable',
        issues: [{ path: 'next' }],
      });
      expect(await form.model()).toMatchObject({ first: 'a', next: '', ...others });
      await form.call({ first: '' });
    }
  });

  test('thousands of options are not listed, and a miss names near ones', async ({ form }) => {
    await form.open(() => ({
      model: { town: '' },
      state: { towns: Array.from({ length: 5000 }, (_, n) => n) },
      attributes: 'toolautosubmit',
      template: `<select field="town">@for (n of s().towns; track n) { <option value="t{{ n }}">Town {{ n }}</option> }</select>`,
    }));
    expect(JSON.stringify(await form.schema()).length).toBeLessThan(1000);
    const { message } = (await form.call({ town: 'Twn 4321' })).issues[0];
    expect(message).toContain('The nearest are: "t4321" (Town 4321),');
    expect(message.match(/\(Town/g)).toHaveLength(20);
    await form.call({ town: 'town 4321' });
    await form.call({ town: 't17' });
    expect(await form.runs()).toEqual([{ town: 't4321' }, { town: 't17' }]);
  });

  test("an app's adapter serves a widget, and the nearest one wins", async ({ form }) => {
    await form.open(({ provideControlAdapters }) => ({
      model: { outer: '', inner: '', off: '', broken: '' },
      state: {
        features: [
          {
            providers: [
              provideControlAdapters([
                { selector: '.broken', read: ({ accessor }) => accessor.gone.member },
                {
                  selector: 'app-swatches',
                  read: () => ({
                    kind: 'choice',
                    locked: false,
                    options: [{ value: 'red', label: 'Red' }],
                  }),
                },
              ]),
            ],
          },
        ],
      },
      attributes: 'toolautosubmit',
      template: `<app-swatches field="outer" /><div appOnlyBlue><app-swatches field="inner" /></div>
        <app-swatches field="off" appDisabled /><app-swatches class="broken" field="broken" /><button toolSubmit>Save</button>`,
    }));
    expect(await form.keys()).toEqual(['outer', 'inner']);
    expect((await form.call({ inner: 'red' })).code).toBe('invalid_input');
    await form.call({ outer: 'Red', inner: 'Blue' });
    expect(await form.runs()).toEqual([{ outer: 'red', inner: 'blue', off: '', broken: '' }]);
  });

  test("Material's time picker, slider and live requireSelection", async ({ form, page }) => {
    await form.open(() => ({
      model: { at: null, level: 0, city: '' },
      state: { strict: true },
      attributes: 'toolautosubmit toolRead="read"',
      template: `<input id="at" field="at" [matTimepicker]="times" /><mat-timepicker #times />
        <mat-slider step="25"><input matSliderThumb field="level" /></mat-slider>
        <input field="city" [matAutocomplete]="auto" />
        <mat-autocomplete #auto [requireSelection]="s().strict"><mat-option value="York">York</mat-option></mat-autocomplete>`,
    }));
    for (const input of [{ at: 'banana' }, { level: 33 }]) {
      expect((await form.call(input)).code).toBe('invalid_input');
    }
    await form.set({ strict: false });
    const input = { at: '10:30', level: 75, city: 'Atlantis' };
    expect(await form.call(input)).toEqual(SUBMITTED);
    expect(await form.call({}, 'read')).toEqual(input);
    await expect(page.locator('#at')).toHaveValue(/10:30/);
  });

  if (kind === 'template') {
    test('a lone [formControl] with no name gets a warning with the fix', async ({ form }) => {
      await form.open(({ FormControl }) => ({
        model: {},
        state: { withReactiveForms: true, lone: new FormControl('') },
        template: `<textarea [formControl]="s().lone"></textarea>`,
      }));
      await form.tools();
      expect(form.warnings).toEqual([expect.stringMatching(/<textarea>.*toolparamname/)]);
    });
  }
});

import { expect, forEachKind, HANDED_OVER, SUBMITTED, test } from '../harness/fixture';

// The zone.js harness is a production build, where controls must be found all the same.
const modes = ['zoneless', 'zone'] as const;

forEachKind(
  () => {
    test('a handler that does not respond gives handed_over, and runs once', async ({ form }) => {
      await form.open(() => ({
        model: { name: '' },
        state: { silent: true },
        template: `<input field="name" />`,
      }));
      const { answer } = await form.begin({ name: 'Ada' });
      await form.save();
      expect(await answer).toEqual(HANDED_OVER);
      expect(await form.runs()).toEqual([{ name: 'Ada' }]);
    });

    test('a fill fires valueChanges once a field, and finding constraints fires none', async ({
      form,
    }) => {
      await form.open(() => ({
        model: { name: '', age: 1 },
        fields: {
          name: {
            required: true,
            commit: 'submit',
            checkAsync: async () => void (window as any).checks++,
          },
          age: { min: 1, check: (age) => void age?.toFixed(0) },
        },
        attributes: 'toolautosubmit',
        template: `<input field="name" /><input type="number" field="age" />`,
      }));
      await form.inPage((w) => {
        [w.checks, w.changes] = [0, []];
        for (const key of ['name', 'age'])
          w.page.at(key).valueChanges.subscribe((v) => w.changes.push(v));
      });
      expect((await form.schema()).properties.age.minimum).toBe(1);
      expect(await form.call({ name: 'Ada', age: 2 })).toEqual(SUBMITTED);
      expect(await form.inPage((w) => [w.changes, w.checks])).toEqual([['Ada', 2], 1]);
    });

    test('ngValue options, radios and multiple selects keep their values', async ({ form }) => {
      await form.open(() => ({
        model: { lost: null, found: null, yes: null, tags: [] },
        fields: {
          tags: { whole: true },
          found: { hints: { options: [{ value: 1, label: 'One' }] } },
        },
        attributes: 'toolautosubmit',
        template: `<select field="lost"><option [ngValue]="1">One</option></select>
          <select field="found"><option [ngValue]="1">One</option></select>
          <label><input type="radio" [value]="true" field="yes" />Yes</label>
          <select multiple field="tags"><option value="a">A</option><option value="b">B</option></select>`,
      }));
      expect(await form.keys()).toEqual(['lost', 'found', 'yes', 'tags']);
      await form.call({ lost: 'One', found: 'one', yes: 'Yes', tags: ['b'] });
      expect(await form.runs()).toEqual([{ lost: 1, found: 1, yes: true, tags: ['b'] }]);
      await expect(form.page.locator('[multiple]')).toHaveValues([/'b'/]);
    });
  },
  { kinds: ['reactive', 'template'], modes: [...modes] },
);

forEachKind(
  () => {
    test('child components, [formControl], records and later changes are followed', async ({
      form,
    }) => {
      await form.open(({ FormRecord, FormControl }) => ({
        model: { city: '', ward: '', name: '' },
        state: { keys: [] },
        setUp: (page) => {
          page.form.addControl('extras', new FormRecord({}));
          page.add = (key) => {
            page.at('extras').addControl(key, new FormControl(false));
            page.set({ keys: [key] });
          };
        },
        attributes: 'toolautosubmit',
        template: `<app-city /><input [formControl]="at('name')" /><div formGroupName="extras">
          @for (key of s().keys; track key) { <input type="checkbox" [formControlName]="key" /> }</div>`,
      }));
      expect(await form.keys()).toEqual(['city', 'name']);
      await form.inPage((w) => w.page.add('olives'));
      expect(await form.keys()).toEqual(['city', 'name', 'extras']);
      expect(await form.call({ city: 'York', name: 'Ada', extras: { olives: true } })).toEqual(
        SUBMITTED,
      );
      // The child is OnPush, and reads no signal that this write changes.
      expect(await form.call({ city: 'Leeds', ward: 'Otley' })).toEqual(SUBMITTED);
      await form.call({ city: 'York' });

      await form.inPage(({ page, kit }) => {
        page.at('name').addValidators(kit.Validators.required);
        page.at('name').updateValueAndValidity();
      });
      expect((await form.schema()).required).toEqual(['name']);
      await form.set({ keys: [] });
      await form.inPage((w) => w.page.form.removeControl('extras'));
      expect(await form.keys()).toEqual(['city', 'name']);
    });
  },
  { kinds: ['reactive'], modes: [...modes] },
);

test.describe('reactive', () => {
  test.use({ kind: 'reactive' });

  test('a control outside the form element is left out, with a warning that names the fix', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { name: '', away: '' },
      template: `<input field="name" /><input id="away" field="away" />`,
    }));
    await page.evaluate(() => document.body.append(document.querySelector('#away')!));
    await expect.poll(() => form.keys()).toEqual(['name']);
    expect(form.warnings).toEqual([expect.stringMatching(/"away" is left out.*expose/)]);
  });

  for (const rows of [1, 3]) {
    test(`cells that lock when a call leaves ${rows} of 2 rows are no reset`, async ({ form }) => {
      await form.open(() => ({
        model: { lines: [{ item: 'tea' }, { item: 'jam' }] },
        fields: {
          lines: { hints: { item: () => ({ item: '' }) } },
          'lines.*.item': { disabled: (m) => m.lines.length !== 2 },
        },
        attributes: 'toolWait="0"',
        template: `<div list="lines">@for (line of rows('lines'); track line; let i = $index) {
          <div row><input field="lines.{i}.item" /></div> }</div>`,
      }));
      const answer = await form.call({ lines: Array(rows).fill({}) });
      expect(answer.code, answer.message).toBe('awaiting_user');
      expect((await form.model()).lines).toHaveLength(rows);
    });
  }

  test('a reset with no event ends a call, during the fill and after it', async ({ form }) => {
    await form.open(() => ({
      model: { name: '', city: '' },
      setUp: (page) =>
        page.at('city').valueChanges.subscribe(() => {
          queueMicrotask(() => page.form.reset(undefined, { emitEvent: false }));
        }),
      template: `<input field="name" /><input field="city" />`,
    }));
    const wasReset = { code: 'cancelled', message: expect.stringContaining('was reset') };
    expect(await form.call({ city: 'York' })).toMatchObject(wasReset);

    const { answer } = await form.begin({ name: 'Ada' });
    await form.inPage(({ page }) => {
      for (const key of ['name', 'city']) page.at(key).reset('', { emitEvent: false });
      page.set({});
    });
    expect(await answer).toMatchObject(wasReset);
  });

  test('constraints are still found beside a validator that throws', async ({ form }) => {
    await form.open(({ Validators }) => ({
      model: { name: 'x' },
      setUp: (page) =>
        page
          .at('name')
          .addValidators([Validators.required, (control) => control.parent.value && null]),
      attributes: 'toolautosubmit',
      template: `<input field="name" maxlength="4" />`,
    }));
    expect(await form.schema()).toMatchObject({
      required: ['name'],
      properties: { name: { maxLength: 4 } },
    });
    expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
  });
});

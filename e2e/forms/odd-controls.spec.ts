import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

forEachKind(() => {
  test('a secret stays one when "show password" swaps the input', async ({ form, page }) => {
    await form.open(() => ({
      model: { name: '', pw: '' },
      attributes: 'toolRead="read"',
      template: `<input field="name" /> @if (s().show) { <input id="pw" type="text" field="pw" /> } @else { <input id="pw" type="password" field="pw" /> }`,
    }));
    await page.locator('#pw').fill('hunter22');
    await form.set({ show: true });
    await form.tools();
    expect(await form.call({}, 'read')).toEqual({ name: '' });
  });
});

forEachKind(
  () => {
    test('updateOn blur leaves alone a value that its input cannot show', async ({ form }) => {
      await form.open(() => ({
        model: { name: '', created: '2026-01-02T10:00:00Z', colour: null },
        fields: { created: { commit: 'blur', readonly: true }, colour: { commit: 'blur' } },
        attributes: 'toolautosubmit',
        template: `<input field="name" /><input type="date" field="created" /><input type="color" field="colour" />`,
      }));
      await form.call({ name: 'Ada' });
      expect(await form.runs()).toEqual([
        { name: 'Ada', created: '2026-01-02T10:00:00Z', colour: null },
      ]);
    });
  },
  { kinds: ['reactive', 'template'] },
);

forEachKind(
  () => {
    test("updateOn submit: the user's edit of a Material control is told", async ({
      form,
      page,
    }) => {
      await form.open(() => ({
        model: { name: '', gift: false },
        fields: { gift: { commit: 'submit' } },
        template: `<input field="name" /><mat-checkbox field="gift">Gift</mat-checkbox>`,
      }));
      const { answer } = await form.begin({ name: 'Ada' });
      await page.getByLabel('Gift').click();
      await form.save();
      expect(await form.runs()).toEqual([{ name: 'Ada', gift: true }]);
      expect(await answer).toEqual({ ...SUBMITTED, changedByUser: { gift: true } });
    });

    test("updateOn submit: the user's choice in a required Material control counts", async ({
      form,
      page,
    }) => {
      await form.open(() => ({
        model: { name: '', size: null },
        fields: { size: { commit: 'submit', required: true } },
        attributes: 'toolautosubmit',
        template: `<input field="name" /><mat-radio-group field="size"><mat-radio-button value="s">Small</mat-radio-button></mat-radio-group>`,
      }));
      await page.getByLabel('Small').click();
      expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
    });

    test('a fixed list of checkboxes keeps its controls and its labels', async ({ form }) => {
      await form.open(() => ({
        model: { tops: [false, false, false] },
        attributes: 'toolautosubmit',
        template: `<div list="tops">@for (t of ['Ham', 'Egg', 'Kale']; track t; let i = $index) { <label><input type="checkbox" field="tops.{i}" />{{ t }}</label> }</div>`,
      }));
      expect(JSON.stringify(await form.schema())).toContain('Kale');
      await form.call({ tops: [true] });
      expect((await form.model()).tops).toHaveLength(3);
    });

    test('toolautosubmit waits when the form shows an unbound secret', async ({ form }) => {
      await form.open(() => ({
        model: { a: '' },
        attributes: 'toolautosubmit toolWait="0"',
        template: `<input field="a" /><input type="password" #pw />`,
      }));
      expect(await form.call({ a: 'x' })).toMatchObject({ code: 'awaiting_user' });
    });

    test('typing in a text input that held a number causes no toolchange', async ({
      form,
      page,
    }) => {
      await form.open(() => ({ model: { zip: 12345 }, template: `<input field="zip" />` }));
      const before = await form.schema();
      await page.locator('input').fill('54321');
      expect(await form.schema()).toEqual(before);
    });

    test('opening a mat-select causes no toolchange', async ({ form, page }) => {
      await form.open(() => ({
        model: { a: '' },
        template: `<mat-form-field><mat-label>A</mat-label><mat-select field="a"><mat-option value="x">X</mat-option></mat-select></mat-form-field>`,
      }));
      await page.locator('mat-select').click();
      await page.locator('mat-option').click();
      await form.tools();
      expect(await form.events()).toEqual([]);
    });

    test('an autocomplete with requireSelection takes only its options', async ({ form }) => {
      await form.open(() => ({
        model: { city: null },
        attributes: 'toolautosubmit',
        template: `<input field="city" [matAutocomplete]="auto" /><mat-autocomplete #auto requireSelection><mat-option value="York">York</mat-option></mat-autocomplete>`,
      }));
      expect((await form.call({ city: 'Atlantis' })).code).toBe('invalid_input');
      expect(await form.runs()).toEqual([]);
    });

    test('a chip listbox takes only its options', async ({ form }) => {
      await form.open(() => ({
        model: { plan: 'free' },
        attributes: 'toolautosubmit',
        template: `<mat-chip-listbox field="plan"><mat-chip-option value="free">Free</mat-chip-option><mat-chip-option value="pro" disabled>Pro</mat-chip-option></mat-chip-listbox>`,
      }));
      expect((await form.call({ plan: 'pro' })).code).toBe('invalid_input');
      expect(await form.runs()).toEqual([]);
    });
  },
  { kinds: ['reactive'] },
);

forEachKind(
  () => {
    test('compatForm with a FormControl', async ({ form }) => {
      await form.open((kit) => ({
        model: { a: '' },
        setUp: (page) => {
          page.c = new kit.FormControl('');
          page.form = kit.compatForm(kit.signal({ a: '', b: page.c }), {
            submission: { action: async () => undefined },
          });
        },
        attributes: 'toolautosubmit',
        template: `<input field="a" /><input field="b" />`,
      }));
      expect(await form.call({ a: 'x', b: 'y' })).toEqual(SUBMITTED);
      expect(await form.inPage((w) => w.page.c.value)).toBe('y');
    });

    test('compatForm with a FormGroup', async ({ form }) => {
      await form.open((kit) => ({
        model: { a: '' },
        setUp: (page) => {
          const address = new kit.FormGroup({ city: new kit.FormControl('') });
          page.form = kit.compatForm(kit.signal({ a: '', address }), {
            submission: { action: async () => undefined },
          });
        },
        attributes: 'toolautosubmit',
        template: `<input field="a" />`,
      }));
      expect(await form.call({ a: 'x' })).toEqual(SUBMITTED);
    });

    test('an entity with a back reference does not stop the rest of the form', async ({ form }) => {
      await form.open(() => {
        const owner = { name: 'Ada', pets: [] as object[] };
        owner.pets.push({ owner });
        return { model: { a: '', owner }, template: '<input field="a" />' };
      });
      expect(await form.keys()).toEqual(['a']);
    });
  },
  { kinds: ['signal'] },
);

forEachKind(
  () => {
    test("a validator's flag that has come down is no error", async ({ form }) => {
      await form.open(() => ({
        model: { name: '', code: '' },
        attributes: 'toolautosubmit',
        template: `<input field="name" /><input field="code" />
          <button (click)="log.heard.push('save')">Save</button>`,
      }));
      await form.inPage(({ page }) => {
        const group = page.at('name').parent;
        group.addValidators(({ value }) => ({ incomplete: !value.name }));
        page.at('code').addValidators(({ value }) => (value === 'bad' ? { isValid: false } : null));
        group.updateValueAndValidity();
      });
      expect(await form.call({ name: 'Ada', code: 'bad' })).toMatchObject({
        code: 'invalid_form',
        issues: [{ path: 'code' }],
      });
      expect(await form.call({ name: '', code: 'good' })).toMatchObject({
        code: 'invalid_form',
        issues: [{ path: '' }],
      });
      expect((await form.call({ name: 'Ada' })).ok).toBe(true);
      expect(await form.inPage(({ page }) => page.log.heard)).toEqual(['save']);
    });
  },
  { kinds: ['reactive'] },
);

forEachKind(
  () => {
    test("a chip that is an option's label is picked, and any other is typed", async ({ form }) => {
      await form.open(() => ({
        model: { tags: [] },
        fields: { tags: { whole: true } },
        state: { tags: [] },
        attributes: 'toolautosubmit',
        template: `<mat-chip-grid #grid field="tags">
            @for (tag of s().tags; track tag) { <mat-chip-row>{{ tag }}</mat-chip-row> }
          </mat-chip-grid>
          <input [matChipInputFor]="grid" [matAutocomplete]="list"
            (matChipInputTokenEnd)="log.heard.push('typed'); set({ tags: s().tags.concat($event.value) })" />
          <mat-autocomplete #list (optionSelected)="log.heard.push($event.option.value); set({ tags: s().tags.concat($event.option.viewValue) })">
            <mat-option [value]="7">Funds</mat-option>
          </mat-autocomplete>`,
      }));
      await form.call({ tags: ['Funds', 'Gold'] });
      expect(await form.inPage(({ page }) => page.log.heard)).toEqual([7, 'typed']);
      expect(await form.runs()).toEqual([{ tags: ['Funds', 'Gold'] }]);
    });
  },
  { kinds: ['reactive'] },
);

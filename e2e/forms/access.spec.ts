import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';

forEachKind((kind) => {
  test('a partial call changes only its fields, and what the user typed stays and counts', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { name: '', city: '', note: '' },
      fields: { name: { required: true, commit: 'submit' }, note: { commit: 'blur' } },
      attributes: 'toolautosubmit',
      template: `<input id="name" field="name" /><input field="city" /><input id="note" field="note" />`,
    }));
    await page.locator('#name').pressSequentially('Ada');
    await page.locator('#note').pressSequentially('half a wo');
    expect(await form.call({ city: 'Leeds', note: 'Sent' })).toEqual(SUBMITTED);
    await page.locator('#name').focus();
    expect(await form.runs()).toEqual([{ name: 'Ada', city: 'Leeds', note: 'Sent' }]);
    await expect(page.locator('#note')).toHaveValue('Sent');
    expect((await form.model()).note).toBe('Sent');
  });

  test('locked and unshown fields are not offered, written or revealed', async ({ form }) => {
    const locked = [
      'off',
      'fixed',
      'gone',
      'unbound',
      'inert',
      'veiled',
      'fenced',
      'typed',
      'kept',
    ];
    await form.open(() => ({
      model: {
        name: '',
        off: 'hush',
        fixed: 'hush',
        gone: 'hush',
        unbound: 'hush',
        inert: 'hush',
        veiled: 'hush',
        fenced: 'hush',
        typed: 'hush',
        kept: 'hush',
      },
      fields: {
        name: { check: (name, m) => (name === 'x' ? `Must differ from ${m.off}` : undefined) },
        off: { disabled: () => true },
        fixed: { readonly: true },
        gone: { hidden: () => true },
        unbound: { hints: {} },
        kept: { hints: { expose: false } },
      },
      attributes: 'toolautosubmit toolRead="read"',
      template: `<input field="name" /><input field="off" /><input field="fixed" />
        @if (false) { <input field="gone" /> }
        <div inert><input field="inert" /></div><div hidden><input field="veiled" /></div>
        <fieldset disabled><input field="fenced" /></fieldset>
        <input type="hidden" field="typed" /><input field="kept" />`,
    }));
    expect(await form.keys()).toEqual(['name']);
    const before = await form.model();
    const answers = [await form.call({}, 'read'), await form.call({ name: 'x' })];
    expect(answers).toMatchObject([{ name: '' }, { code: 'invalid_form' }]);

    for (const key of locked) {
      const answer = await form.call({ [key]: 'mine' });
      // A template-driven form has no model beyond its rendered controls.
      const isUnknown = kind === 'template' && key === 'gone';
      expect(answer.code, key).toBe(isUnknown ? 'invalid_input' : 'not_writable');
      answers.push(answer);
    }
    expect(await form.call({ off: 'mine', name: 'Ada' })).toMatchObject({
      code: 'not_writable',
      issues: [{ path: 'off' }],
      written: ['name'],
    });
    expect(JSON.stringify([answers, await form.tools()])).not.toContain('hush');
    expect(await form.model()).toEqual({ ...before, name: 'Ada' });
    expect(await form.runs()).toEqual([]);
  });

  test('a form that the user cannot reach offers nothing and is not submitted', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { name: '' },
      attributes: 'toolautosubmit',
      template: `<input field="name" />`,
    }));
    await page.evaluate(() => (document.body.inert = true));
    await expect.poll(() => form.keys()).toEqual([]);
    expect((await form.call({})).code).toBe('not_writable');
    await page.evaluate(() => (document.body.inert = false));
    await expect.poll(() => form.keys()).toEqual(['name']);
    expect(await form.runs()).toEqual([]);
  });

  test('wrong types and unknown keys write nothing', async ({ form }) => {
    await form.open(() => ({
      model: { name: '', age: 1, size: 's', level: 5 },
      attributes: 'toolautosubmit',
      template: `<input field="name" /><input type="number" field="age" /><input type="range" field="level" />
        <select field="size"><option>s</option></select>`,
    }));
    const wrong = [
      { age: '1,500' },
      { age: {} },
      { nope: 1 },
      { constructor: 1 },
      { size: 'xl' },
      { level: 101 },
    ];
    for (const input of wrong) {
      const [path] = Object.keys(input);
      expect(await form.call({ name: 'Ada', ...input })).toEqual({
        ok: false,
        isError: true,
        code: 'invalid_input',
        message: expect.stringContaining('Nothing was written'),
        issues: [{ path, message: expect.any(String) }],
      });
    }
    expect((await form.call({ name: 'two\nlines' })).issues).toEqual([
      { path: 'name', message: 'must be one line of text' },
    ]);
    expect((await form.call([])).code).toBe('invalid_input');
    expect(await form.model()).toEqual({ name: '', age: 1, size: 's', level: 5 });
    expect(await form.events()).toEqual([]);
  });

  test('a field that another value reveals is set in the same call, in any key order', async ({
    form,
  }) => {
    await form.open(() => ({
      model: { street: '', deliver: false },
      fields: { street: { hidden: (m) => !m.deliver, hints: { description: 'Street' } } },
      attributes: 'toolautosubmit',
      template: `@if (m().deliver) { <input field="street" /> } <input type="checkbox" field="deliver" />`,
    }));
    expect(await form.keys()).toEqual(['deliver']);
    expect(await form.call({ street: 'High St', deliver: true })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ street: 'High St', deliver: true }]);
    expect((await form.keys()).sort()).toEqual(['deliver', 'street']);
  });

  test('of two fields that lock each other, only the first is written', async ({ form }) => {
    await form.open(() => ({
      model: { mail: '', phone: '' },
      fields: { mail: { disabled: (m) => !!m.phone }, phone: { disabled: (m) => !!m.mail } },
      attributes: 'toolautosubmit',
      template: `<input field="mail" /><input field="phone" />`,
    }));
    expect(await form.call({ mail: 'a@b.c', phone: '123' })).toMatchObject({
      code: 'not_writable',
      written: ['mail'],
    });
    expect(await form.model()).toEqual({ mail: 'a@b.c', phone: '' });
  });

  test('a field that locks itself once it is filled is no reset', async ({ form }) => {
    await form.open(() => ({
      model: { code: '', note: '' },
      fields: { code: { disabled: (m) => !!m.code } },
      attributes: 'toolautosubmit',
      template: `<input field="code" /><input field="note" />`,
    }));
    expect(await form.call({ code: 'A1' })).toEqual(SUBMITTED);
    expect(await form.model()).toEqual({ code: 'A1', note: '' });
  });

  test('a country and its region go in one call, and a stale region is refused', async ({
    form,
  }) => {
    await form.open(({ effect, computed, untracked }) => ({
      model: { region: '', country: '' },
      state: { regions: [] },
      attributes: 'toolautosubmit',
      setUp: (page) => {
        const country = computed(() => page.m().country);
        effect(() => {
          const regions =
            { DE: ['Bavaria', 'Saxony'], US: ['Ohio'], UK: ['Wales'] }[country()] ?? [];
          if (country() === 'UK') setTimeout(() => page.set({ regions }), 50);
          else untracked(() => page.set({ regions }));
        });
      },
      template: `<select field="region">@for (one of s().regions; track one) { <option [value]="one">{{ one }}</option> }</select>
        <select field="country"><option>DE</option><option>US</option><option>UK</option></select>`,
    }));
    expect(await form.call({ region: 'Bavaria', country: 'DE' })).toEqual(SUBMITTED);
    expect(await form.call({ region: 'Saxony', country: 'US' })).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: 'region', message: expect.stringContaining('must be one of "Ohio"') }],
      written: ['country'],
    });
    expect(await form.model()).toEqual({ region: 'Bavaria', country: 'US' });
    await form.tools();
    expect(await form.call({ region: 'Wales', country: 'UK' })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([
      { region: 'Bavaria', country: 'DE' },
      { region: 'Wales', country: 'UK' },
    ]);
  });

  test('a field that the app clears when another changes still gets its value', async ({
    form,
  }) => {
    await form.open(({ effect, computed, untracked }) => ({
      model: { city: '', country: '' },
      attributes: 'toolautosubmit',
      setUp: (page) => {
        const country = computed(() => page.m().country);
        effect(() => country() && untracked(() => page.put('city', '')));
      },
      template: `<input field="city" /><input field="country" />`,
    }));
    await form.call({ city: 'Leeds', country: 'UK' });
    expect(await form.runs()).toEqual([{ city: 'Leeds', country: 'UK' }]);
  });

  test('secrets are never offered, written or echoed, and the user submits', async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { user: '', password: '', card: '', code: '', pin: '' },
      fields: { password: { required: true } },
      state: { type: 'password' },
      attributes: 'toolautosubmit toolRead="read"',
      template: `<input field="user" /><input id="password" [type]="s().type" field="password" />
        <input id="card" autocomplete="billing cc-number" field="card" />
        <input autocomplete="one-time-code" field="code" /><app-pin field="pin" />`,
    }));
    await form.set({ type: 'text' });
    expect(await form.keys()).toEqual(['user']);
    for (const key of ['password', 'card', 'code', 'pin']) {
      expect(await form.call({ user: 'ada', [key]: '1234' })).toMatchObject({
        code: 'not_writable',
        written: [],
      });
    }

    const { answer } = await form.begin({ user: 'ada' });
    await expect(page.locator('#password')).toBeFocused();
    await page.keyboard.type('hunter2');
    await page.locator('#card').fill('4242');
    await form.save();
    expect(await answer).toEqual(SUBMITTED);
    expect(await form.call({}, 'read')).toEqual({ user: 'ada' });

    const again = await form.begin({ user: 'bob' });
    expect(await form.runs()).toHaveLength(1);
    await form.save();
    expect(await again.answer).toEqual(SUBMITTED);
  });

  test('expose offers a secret, and lists a locked field without letting it be written', async ({
    form,
  }) => {
    await form.open(() => ({
      model: { code: '', plan: 'free' },
      fields: {
        code: { hints: { expose: true } },
        plan: { disabled: () => true, hints: { expose: true } },
      },
      attributes: 'toolautosubmit',
      template: `<input autocomplete="one-time-code" field="code" /><input field="plan" />`,
    }));
    expect(await form.keys()).toEqual(['code', 'plan']);
    expect((await form.call({ plan: 'pro' })).code).toBe('not_writable');
    expect(await form.call({ code: '123' })).toEqual(SUBMITTED);
  });

  test('two forms with one name are reported, and neither serves until one leaves', async ({
    form,
  }) => {
    await form.open(() => ({
      model: { name: '' },
      state: { twice: true },
      template: `<input field="name" />`,
      page: `<form bound toolname="save" tooldescription="Saves." toolautosubmit><slot /></form>
        @if (s().twice) { <form bound toolname="save" tooldescription="Saves."><slot /></form> }`,
    }));
    expect(await form.tools()).toEqual([]);
    expect(await form.errors()).toContainEqual(expect.stringMatching(/"save".*two forms/));
    await form.set({ twice: false });
    expect(await form.keys()).toEqual(['name']);
  });

  test('a record is read with toolRead, and the form is busy while it loads', async ({ form }) => {
    await form.open(() => ({
      model: { name: '', id: '' },
      fields: { name: { required: true }, id: { readonly: true } },
      state: { loading: false },
      attributes: 'toolautosubmit toolRead="get_customer"',
      template: `<fieldset [disabled]="s().loading"><input field="name" /><input field="id" /></fieldset>`,
    }));
    const schema = await form.schema();
    expect(schema.required).toBeUndefined();
    expect((await form.tools())[0]).toMatchObject({
      name: 'get_customer',
      annotations: { readOnlyHint: true, untrustedContentHint: true },
    });
    await form.set({ loading: true });
    expect((await form.call({ name: 'x' })).code).toBe('busy');
    expect((await form.call({}, 'get_customer')).code).toBe('busy');
    await form.inPage(({ page }) => [page.put('name', 'Ada'), page.put('id', 'c7')]);
    await form.set({ loading: false });
    expect(await form.call({}, 'get_customer')).toEqual({ name: 'Ada' });
    expect(await form.events()).not.toContain('toolchange');
  });

  test('errors only on fields that are not shown give incomplete', async ({ form }) => {
    await form.open(() => ({
      model: { name: '', later: '' },
      fields: { later: { required: true } },
      attributes: 'toolautosubmit',
      template: `<input field="name" /><div hidden><input field="later" /></div>`,
    }));
    const answer = await form.call({ name: 'Ada' });
    expect(answer.code).toBe('incomplete');
    expect(answer.issues).toBeUndefined();
    expect(await form.runs()).toEqual([]);
  });

  test('interceptors wrap a form, and see its tidied input', async ({ form }) => {
    await form.open(({ withToolInterceptors, ToolError }) => ({
      model: { age: 1 },
      state: {
        features: [
          withToolInterceptors([
            (call, next) => {
              if (call.input.age === 7) throw new ToolError('Not seven.');
              return next(call);
            },
          ]),
        ],
      },
      attributes: 'toolautosubmit',
      template: `<input type="number" field="age" />`,
    }));
    expect(await form.call({ age: '7' })).toEqual({
      ok: false,
      isError: true,
      code: 'refused',
      message: 'Not seven.',
    });
    expect(await form.model()).toEqual({ age: 1 });
    expect(await form.call({ age: '8' })).toEqual(SUBMITTED);
  });

  test('a look-alike that replaces a form causes no toolchange', async ({ form }) => {
    test.skip(kind === 'template', 'ngModel joins its form after the render');
    await form.open(() => ({
      model: { name: '' },
      state: { record: 1 },
      template: `<input field="name" />`,
      page: `@for (one of [s().record]; track 'k' + one) {
        <form bound toolname="save" tooldescription="Saves." toolautosubmit><slot /></form> }`,
    }));
    await form.set({ record: 2 });
    expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
    expect(await form.events()).toEqual(['toolactivated']);
  });
});

forEachKind(
  () => {
    test('a form that its state disables from the start is listed, busy, and then offered', async ({
      form,
    }) => {
      await form.open(() => ({
        model: { name: '' },
        fields: { '': { disabled: (_, s) => s.loading } },
        state: { loading: true },
        attributes: 'toolautosubmit',
        template: `<input field="name" />`,
      }));
      expect((await form.call({ name: 'Ada' })).code).toBe('busy');
      await form.set({ loading: false });
      expect(await form.keys()).toEqual(['name']);
      await form.set({ loading: true });
      expect(await form.keys()).toEqual(['name']);
    });
  },
  { kinds: ['signal', 'reactive'] },
);

import { ACCEPTED, expect, forEachKind, HANDED_OVER, SUBMITTED, test } from '../harness/fixture';

forEachKind(() => {
  test('a change handler on a control hears of the fill', async ({ form }) => {
    await form.open(() => ({
      model: { country: 'uk', region: 'Kent' },
      attributes: 'toolautosubmit',
      template: `<select field="country" (change)="put('region', '')"><option>uk</option><option>fr</option></select><input field="region" />`,
    }));
    await form.call({ country: 'fr' });
    expect(await form.runs()).toEqual([{ country: 'fr', region: '' }]);
  });
});

forEachKind(
  () => {
    test('a cascade of three is filled in any key order', async ({ form }) => {
      await form.open(() => ({
        model: { country: '', region: '', city: '' },
        attributes: 'toolautosubmit',
        template: `<input field="country" /><input field="region" /><input field="city" />`,
      }));
      await form.inPage(({ page }) => {
        page.at('country').valueChanges.subscribe(() => page.at('region').setValue(''));
        page.at('region').valueChanges.subscribe(() => page.at('city').setValue(''));
      });
      const input = { city: 'Leeds', region: 'Yorks', country: 'UK' };
      expect(await form.call(input)).toEqual(SUBMITTED);
      expect(await form.runs()).toEqual([input]);
    });

    test("a value sent as it stands does not wipe the user's dependent field", async ({
      form,
      page,
    }) => {
      await form.open(() => ({
        model: { country: 'uk', region: '', note: '' },
        attributes: 'toolautosubmit',
        template: `<select field="country"><option>uk</option><option>fr</option></select><input id="r" field="region" /><input field="note" />`,
      }));
      await form.inPage(
        ({ page }) =>
          void page.at('country').valueChanges.subscribe(() => page.at('region').setValue('')),
      );
      await page.locator('#r').fill('Kent');
      await form.call({ country: 'uk', note: 'Hi' });
      expect(await form.runs()).toEqual([{ country: 'uk', region: 'Kent', note: 'Hi' }]);
    });
  },
  { kinds: ['reactive', 'template'] },
);

forEachKind(
  () => {
    test('a value that the app changed is not passed off as the one sent', async ({ form }) => {
      await form.open(() => ({
        model: { qty: 1 },
        attributes: 'toolautosubmit',
        template: `<input type="number" field="qty" />`,
      }));
      await form.inPage(
        ({ page }) =>
          void page.at('qty').valueChanges.subscribe((v) => v > 10 && page.at('qty').setValue(10)),
      );
      const answer = await form.call({ qty: 50 });
      expect(answer).toEqual({ ...SUBMITTED, changedByApp: { qty: 10 } });
    });

    test("toolautosubmit reaches the submit button's click handler", async ({ form }) => {
      await form.open(() => ({
        model: { a: '' },
        template: `<input field="a" /><button type="submit" (click)="act()">Save</button>`,
        page: `<form bare toolname="save" tooldescription="Saves." toolautosubmit><slot /></form>`,
      }));
      expect(await form.call({ a: 'x' })).toMatchObject({ ok: true });
      expect(await form.runs()).toHaveLength(1);
    });
  },
  { kinds: ['reactive'] },
);

forEachKind(
  () => {
    test('a save from a click handler that closes the form is handed over', async ({ form }) => {
      await form.open(() => ({
        model: { a: '' },
        template: `<input field="a" /><button type="submit" (click)="act(); set({ gone: true })">Save</button>`,
        page: `@if (!s().gone) { <form bare toolname="save" tooldescription="Saves."><slot /></form> }`,
      }));
      const { answer } = await form.begin({ a: 'x' });
      await form.save();
      expect(await form.runs()).toHaveLength(1);
      expect(await answer).toEqual(HANDED_OVER);
    });

    test('a waiting call leaves the app stable', async ({ form }) => {
      await form.open(() => ({ model: { a: '' }, template: `<input field="a" />` }));
      await form.begin({ a: 'x' });
      await form.inPage((w) => w.app.whenStable());
      await expect(form.marked()).toHaveCount(2);
    });
  },
  { kinds: ['reactive'], modes: ['zone'] },
);

forEachKind(
  () => {
    test('an action that throws at once runs once, and is a throw', async ({ form }) => {
      await form.open((kit) => ({
        model: { a: '' },
        setUp: (page) => {
          const action = () => {
            page.log.runs.push({ value: page.m() });
            throw new kit.ToolError('Closed today');
          };
          page.form = kit.form(page.m, { submission: { action } });
        },
        attributes: 'toolautosubmit',
        template: `<input field="a" />`,
      }));
      expect(await form.call({ a: 'x' })).toMatchObject({ code: 'refused' });
      expect(await form.runs()).toHaveLength(1);
    });

    test('rows dropped by the click that submits', async ({ form }) => {
      await form.open(() => ({
        model: { items: [{ n: 'a' }, { n: '' }] },
        setUp: (page) =>
          (page.tidy = () =>
            page.put(
              'items',
              page.m().items.filter((row) => row.n),
            )),
        template: `@for (r of rows('items'); track r) { <input [formField]="r.n" /> }<button (click)="tidy()">Save</button>`,
      }));
      const { answer } = await form.begin({ items: [{ n: 'b' }, {}] });
      await form.save();
      expect(await answer).toEqual({ ...SUBMITTED, changedByApp: { items: [{ n: 'b' }] } });
    });
  },
  { kinds: ['signal'] },
);

forEachKind(
  () => {
    test('a value that a late lookup overwrites is entered again before the save', async ({
      form,
    }) => {
      await form.api(() => ({ status: 200, ms: 300, json: { price: 9, unit: 'kg' } }));
      await form.open(() => ({
        model: { product: '', price: 0, unit: '' },
        state: {
          lookUp: async (set) => {
            const { price, unit } = await (await fetch('/api/product')).json();
            set('price', price);
            set('unit', unit);
          },
        },
        attributes: 'toolautosubmit',
        template: `<input field="product" (change)="s().lookUp(put.bind(this))" />
          <input type="number" field="price" /><input field="unit" />`,
      }));
      expect(await form.call({ product: 'Rice', price: 7 })).toEqual({
        ...SUBMITTED,
        changedByApp: { unit: 'kg' },
      });
      expect(await form.runs()).toEqual([{ product: 'Rice', price: 7, unit: 'kg' }]);
      expect(form.answered).toEqual(['/api/product']);
    });
  },
  { kinds: ['reactive', 'template'] },
);

forEachKind(
  () => {
    test('a save button that the app enables outweighs errors that are not shown', async ({
      form,
    }) => {
      await form.api(() => 200);
      await form.open(() => ({
        model: { email: '', phone: '' },
        fields: { email: { required: true }, phone: { required: true } },
        state: { send: () => setTimeout(() => fetch('/api/send', { method: 'POST' }), 100) },
        attributes: 'toolautosubmit',
        template: `<input field="email" /><input field="phone" hidden />
          <button [disabled]="!m().email" (click)="s().send()">Save</button>`,
      }));
      expect(await form.call({ email: 'ada@example.com' })).toEqual(ACCEPTED);
      expect(form.answered).toEqual(['/api/send']);
    });
  },
  { kinds: ['reactive', 'template'] },
);

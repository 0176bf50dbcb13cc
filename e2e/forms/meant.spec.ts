import { sample } from 'fast-check';
import { expect, forEachKind, SUBMITTED, test } from '../harness/fixture';
import { spelledChoices } from '../harness/property/spellings';

const CONTROLS = { kinds: ['reactive', 'template'] as any };

forEachKind(() => {
  test('a search saves an exact label, or the one result that holds the words', async ({
    form,
  }) => {
    await form.open((kit) => {
      const places = ['Nigeria', 'Chad', 'Dock 3', 'Dock 31', 'New York City'];
      const found = kit.signal([]);
      const find = (text) => found.set(places.filter((each) => each.includes(text)));
      return {
        model: { place: '' },
        state: { found, find },
        attributes: 'toolautosubmit',
        template: `<input field="place" [matAutocomplete]="list" #box (input)="s().find(box.value)" />
          <mat-autocomplete #list requireSelection>@for (each of s().found(); track each) {
            <mat-option [value]="each" [disabled]="each === 'Dock 3'">{{ each }}</mat-option>
          }</mat-autocomplete>`,
      };
    });
    expect(await form.call({ place: 'Niger' })).toMatchObject({
      code: 'invalid_input',
      issues: [{ message: expect.stringContaining('"Nigeria"') }],
    });
    expect(await form.call({ place: 'Dock 3' })).toMatchObject({
      code: 'invalid_input',
      issues: [{ message: expect.stringContaining('is disabled') }],
    });
    expect(await form.runs()).toEqual([]);
    expect(await form.call({ place: 'New York' })).toMatchObject(SUBMITTED);
    expect(await form.runs()).toEqual([{ place: 'New York City' }]);
  });

  test('"" and null empty a number and a select, as its empty label does', async ({ form }) => {
    await form.open(() => ({
      model: { count: 7, size: 'S', tone: 'warm' },
      attributes: 'toolautosubmit',
      template: `<input type="number" field="count" />
        <select field="size"><option value="">Any size</option><option>S</option></select>
        <mat-select field="tone"><mat-option [value]="null">None</mat-option><mat-option value="warm">Warm</mat-option></mat-select>`,
    }));
    const full = { count: 7, size: 'S', tone: 'warm' };
    for (const input of [
      { count: '', size: '', tone: '' },
      { count: null, size: null, tone: null },
      { count: ' ', size: 'any size', tone: 'None' },
    ]) {
      expect(await form.call(input)).toEqual(SUBMITTED);
      const { count, size, tone = null } = (await form.runs()).at(-1);
      expect([count, size, tone]).toEqual([null, '', null]);
      expect(await form.call(full)).toEqual(SUBMITTED);
    }
  });

  test('a spelling with one reading is saved clean, and is no change by the app', async ({
    form,
  }) => {
    await form.open(() => ({
      model: { day: '', time: '', sum: 0, gift: false, shop: '', colour: '#000000', note: '' },
      attributes: 'toolautosubmit',
      template: `<input type="date" field="day" /><input type="time" field="time" />
        <input type="number" step="any" field="sum" /><input type="checkbox" field="gift" />
        <select field="shop"><option value="a">Joe’s Café</option><option value="b">Bar</option></select>
        <input type="color" field="colour" /><textarea field="note"></textarea>`,
    }));
    const answer = await form.call({
      ...{ day: 'July 4, 2031', time: '6:45 PM', sum: '2,400.75', gift: 'yes' },
      ...{ shop: "joe's cafe", colour: '#AABBCC', note: 'one\r\ntwo' },
    });
    expect(answer).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([
      {
        ...{ day: '2031-07-04', time: '18:45', sum: 2400.75, gift: true },
        ...{ shop: 'a', colour: '#aabbcc', note: 'one\ntwo' },
      },
    ]);

    for (const [input, cause] of [
      [{ day: '03/04/2031' }, 'either order'],
      [{ time: '18:45+02:00' }, 'time zone'],
      [{ sum: '2,400' }, 'decimal or thousands'],
      [{ sum: 2 ** 53 + 2 }, 'lost digits'],
    ] as const) {
      expect(await form.call(input)).toMatchObject({
        code: 'invalid_input',
        issues: [{ message: expect.stringContaining(cause) }],
      });
    }
  });

  test('a leading zero that a number loses is told', async ({ form }) => {
    await form.open(() => ({
      model: { phone: 1 },
      attributes: 'toolautosubmit',
      template: '<input type="number" field="phone" />',
    }));
    const answer = await form.call({ phone: '0770' });
    expect(answer).toEqual({ ...SUBMITTED, changedByApp: { phone: 770 } });
  });

  test('a value in the wrong place says where it goes', async ({ form }) => {
    await form.open(() => ({
      model: { where: { city: '' } },
      template: '<div group="where"><input field="where.city" /></div>',
    }));
    for (const input of [{ city: 'Lyon' }, { 'where.city': 'Lyon' }]) {
      expect((await form.call(input)).issues[0].message).toContain('{ "where": { "city": … } }');
    }
  });
});

forEachKind(() => {
  test('choices of one label are told apart by their groups', async ({ form }) => {
    await form.open(() => ({
      model: { town: null },
      state: { il: { id: 1 }, ma: { id: 2 } },
      attributes: 'toolautosubmit',
      template: `<select field="town">
        <optgroup label="Illinois"><option [ngValue]="s().il">Springfield</option></optgroup>
        <optgroup label="Massachusetts"><option [ngValue]="s().ma">Springfield</option></optgroup></select>`,
    }));
    const both = ['Illinois / Springfield', 'Massachusetts / Springfield'];
    expect((await form.schema()).properties.town.enum).toEqual(both);
    expect(await form.call({ town: 'Springfield' })).toMatchObject({
      code: 'invalid_input',
      issues: [{ message: expect.stringContaining(both[1]) }],
    });
    expect(await form.call({ town: both[1] })).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([{ town: { id: 2 } }]);
  });
}, CONTROLS);

test('a call saves the label that was meant, or nothing', async ({ form }) => {
  await form.open(() => ({
    model: { pick: '' },
    state: { labels: [] },
    attributes: 'toolautosubmit',
    template: `<select field="pick">@for (label of s().labels; track label) {
      <option [value]="'id' + $index">{{ label }}</option> }</select>`,
  }));
  const tally = { saved: 0, refused: 0 };
  for (const { labels, sent, meant } of await sample(spelledChoices, { seed: 19, numRuns: 150 })) {
    await form.set({ labels });
    await form.inPage((w) => (w.page.reset(), (w.page.log.runs.length = 0)));
    const { ok } = await form.call({ pick: sent });
    const why = JSON.stringify({ labels, sent });
    expect(await form.runs(), why).toEqual(ok ? [{ pick: `id${labels.indexOf(meant!)}` }] : []);
    if (labels.length === 1 && meant) expect(ok, why).toBe(true);
    tally[ok ? 'saved' : 'refused']++;
  }
  expect(Math.min(tally.saved, tally.refused)).toBeGreaterThan(20);
});

forEachKind(
  () => {
    test('a label that says more than the app searches in can be sent back', async ({ form }) => {
      await form.open((kit) => {
        const shops = [
          { name: 'Bakery', town: 'York' },
          { name: 'Books', town: 'Leeds' },
        ];
        const found = kit.signal(shops);
        const find = (text) => found.set(shops.filter(({ name }) => name.includes(text)));
        return {
          model: { shop: null },
          fields: { shop: { whole: true } },
          state: { found, find },
          attributes: 'toolautosubmit',
          template: `<input field="shop" [matAutocomplete]="list" #box (input)="s().find(box.value)" />
            <mat-autocomplete #list requireSelection>@for (each of s().found(); track each) {
              <mat-option [value]="each">{{ each.name }} <small>{{ each.town }}</small></mat-option>
            }</mat-autocomplete>`,
        };
      });
      expect(await form.call({ shop: 'Books Leeds' })).toMatchObject(SUBMITTED);
      expect(await form.runs()).toEqual([{ shop: { name: 'Books', town: 'Leeds' } }]);
    });
  },
  { kinds: ['reactive'] },
);

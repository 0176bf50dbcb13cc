import type { Page } from '@playwright/test';
import { expect, type Form, forEachKind, test } from '../harness/fixture';

// The measure of a control: a person and a call do the same thing to two copies of a form, and
// the model, the screen and what the app's handlers heard must agree.

async function compare(
  form: Form,
  describe: Parameters<Form['open']>[0],
  input: object,
  byHand: (page: Page) => Promise<void>,
) {
  const observe = async () => {
    await form.tools();
    return form.inPage(({ page, document }) => ({
      model: page.m(),
      // Each key of a person's typing is an `input` of its own.
      heard: page.log.heard.filter((each, at, all) => each !== all[at - 1]),
      text: document.querySelector('form').innerText,
      inputs: Array.from(document.querySelectorAll('form :is(input, select)'), (each: any) =>
        ['checkbox', 'radio'].includes(each.type) ? each.checked : each.value,
      ),
    }));
  };
  await form.open(describe);
  const untouched = await observe();
  await byHand(form.page);
  await form.page.locator('#state').click();
  // A chip grid tells its form a task after it is left.
  await form.inPage(() => new Promise((done) => setTimeout(done, 50)));
  const person = await observe();
  expect(person.model).not.toEqual(untouched.model);

  await form.open(describe);
  const answer = await form.call(input);
  expect(answer.code, JSON.stringify(answer)).toBe('awaiting_user');
  expect(await observe()).toEqual(person);
  expect(await form.inPage((w) => w.document.activeElement.localName)).toMatch(/body|form/);
}

forEachKind((kind) => {
  test('native and home-made controls', ({ form }) =>
    compare(
      form,
      () => {
        const hear = (name: string, types = ['focus', 'input', 'change', 'blur']) =>
          `id="${name}" ${types.map((type) => `(${type})="log.heard.push('${name} ${type}')"`).join(' ')} field="${name}"`;
        return {
          model: {
            name: '',
            qty: null,
            total: 0,
            gift: false,
            size: '',
            day: '',
            late: '',
            price: null,
            loud: '',
            phone: '',
          },
          fields: { late: { commit: 'blur' } },
          attributes: 'toolWait="0"',
          template: `<input ${hear('name')} />
            <input type="number" ${hear('qty', ['focus', 'change'])} (blur)="put('total', m().qty * 3)" /><input type="number" readonly field="total" />
            <input type="checkbox" ${hear('gift', ['focus', 'click', 'input', 'change', 'blur'])} />
            <input type="radio" value="s" field="size" /><input type="radio" value="l" ${hear('size')} />
            <input type="date" ${hear('day', ['input', 'change'])} /><input ${hear('late')} />
            <input appMoney ${hear('price', ['focus', 'blur'])} />
            <app-shout ${hear('loud', ['focusin', 'input', 'focusout'])} /><app-phone field="phone" />`,
        };
      },
      {
        name: 'Ada',
        qty: 4,
        gift: true,
        size: 'l',
        day: '2026-03-04',
        late: 'x',
        price: 12.5,
        loud: 'hey',
        phone: { area: '020', line: '555' },
      },
      async (page) => {
        await page.locator('#name').pressSequentially('Ada');
        await page.locator('#qty').pressSequentially('4');
        await page.locator('#gift').click();
        await page.locator('#size').click();
        await page.locator('#day').fill('2026-03-04');
        await page.locator('#late').pressSequentially('x');
        await page.locator('#price').pressSequentially('12.5');
        await page.locator('#loud input').pressSequentially('hey');
        await page.getByLabel('Area').pressSequentially('020');
        await page.getByLabel('Line').pressSequentially('555');
      },
    ));

  test("Material's controls", async ({ form, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.clock.setSystemTime('2026-03-02T08:00:00');
    await compare(
      form,
      () => {
        const isles = [{ name: 'Skerry' }, { name: 'Holm' }];
        return {
          model: {
            plan: '',
            price: 0,
            isle: null,
            far: null,
            day: null,
            herbs: ['dill'],
            level: 0,
          },
          fields: { herbs: { whole: true } },
          state: { isles, fetched: [], herbs: ['dill'] },
          attributes: 'toolWait="0"',
          setUp: (page) => {
            page.nameOf = (isle) => isle?.name ?? '';
            page.fetch = (text) =>
              setTimeout(
                () => page.set({ fetched: isles.filter(({ name }) => name.startsWith(text)) }),
                100,
              );
            page.herbs = (herbs) => page.set({ herbs });
            page.without = (herb) => page.s().herbs.filter((each) => each !== herb);
          },
          template: `<mat-select field="plan" (selectionChange)="put('price', $event.value.length); log.heard.push($event.value)">
              <mat-option value="pro">Pro</mat-option></mat-select><input type="number" readonly field="price" />
            <input id="isle" field="isle" [matAutocomplete]="fixed" />
            <mat-autocomplete #fixed [displayWith]="nameOf" (optionSelected)="log.heard.push($event.option.value.name)">
              @for (isle of s().isles; track isle) { <mat-option [value]="isle">{{ isle.name }}</mat-option> }</mat-autocomplete>
            <input id="far" field="far" [matAutocomplete]="late" (input)="fetch($event.target.value)" />
            <mat-autocomplete #late [displayWith]="nameOf">
              @for (isle of s().fetched; track isle) { <mat-option [value]="isle">{{ isle.name }}</mat-option> }</mat-autocomplete>
            <input id="day" [attr.readonly]="''" field="day" [matDatepicker]="days" (click)="days.open()" (dateChange)="log.heard.push('day')" /><mat-datepicker #days />
            <mat-chip-grid #grid field="herbs">
              @for (herb of s().herbs; track herb) { <mat-chip-row (removed)="herbs(without(herb))">{{ herb }}</mat-chip-row> }
            </mat-chip-grid>
            <input id="herb" [matChipInputFor]="grid" (matChipInputTokenEnd)="herbs(s().herbs.concat($event.value)); $event.chipInput.clear()" />
            <mat-slider step="25"><input matSliderThumb field="level" (change)="log.heard.push('level')" /></mat-slider>
            <button>Save</button>`,
        };
      },
      { plan: 'Pro', isle: 'Skerry', far: 'Holm', day: '2026-03-04', herbs: ['sage'], level: 25 },
      async (page) => {
        const pick = async (name: string) => {
          await page.getByRole('option', { name }).click();
          await expect(page.getByRole('option')).toHaveCount(0);
        };
        await page.locator('mat-select').click();
        await pick('Pro');
        await page.locator('#isle').pressSequentially('Sk');
        await pick('Skerry');
        await page.locator('#far').pressSequentially('Ho');
        await pick('Holm');
        await page.locator('#day').click();
        await page.getByRole('button', { name: 'March 4, 2026' }).click();
        await expect(page.locator('mat-calendar')).toHaveCount(0);
        await page.locator('mat-chip-row [role=gridcell]').first().press('Delete');
        await page.locator('#herb').pressSequentially('sage');
        await page.locator('#herb').press('Enter');
        // On being left, the grid tells its form of the chips that it has drawn.
        await expect(page.locator('mat-chip-row')).toHaveText(['sage']);
        await page.getByRole('slider').press('ArrowRight');
      },
    );
  });

  if (kind === 'signal') {
    test('a FormValueControl', ({ form }) =>
      compare(
        form,
        () => ({
          model: { count: 1 },
          attributes: 'toolWait="0"',
          template: `<app-counter field="count" (valueChange)="log.heard.push($event)" />`,
        }),
        { count: 2 },
        (page) => page.getByText('More').click(),
      ));
  } else {
    test('options by ngValue', ({ form }) =>
      compare(
        form,
        () => ({
          model: { id: null, owner: null },
          state: { owners: [{ name: 'Ada' }, { name: 'Bob' }] },
          attributes: 'toolWait="0"',
          template: `<select id="id" field="id" (change)="log.heard.push('id')"><option [ngValue]="null"></option><option [ngValue]="7">Seven</option></select>
            <select id="owner" field="owner" (change)="log.heard.push(s().owners.indexOf(m().owner))">
              @for (owner of s().owners; track owner) { <option [ngValue]="owner">{{ owner.name }}</option> }</select>`,
        }),
        { id: 'Seven', owner: 'Bob' },
        async (page) => {
          await page.locator('#id').selectOption({ label: 'Seven' });
          await page.locator('#owner').selectOption({ label: 'Bob' });
        },
      ));
  }
});

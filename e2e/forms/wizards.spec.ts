import { expect, type Form, forEachKind, SUBMITTED, test } from '../harness/fixture';

const heard = (form: Form) => form.inPage((w) => w.page.log.heard);

forEachKind(() => {
  for (const marks of ['toolNext', 'toolNext toolSubmit']) {
    test(`a button with ${marks} that becomes "Place order" is left to the user`, async ({
      form,
    }) => {
      await form.open(
        `() => ({
          model: { name: '', city: '', gift: '' },
          state: { step: 1 },
          attributes: 'toolWait="0"',
          template: \`@if (s().step === 1) { <input field="name" /> } @else { <input field="city" /> }
            <button type="button" ${marks} (click)="s().step === 2 ? log.heard.push('ordered') : set({ step: 2 })">
              {{ s().step === 2 ? 'Place order' : 'Next' }}</button>\`,
        })` as any,
      );
      expect(await form.call({ name: 'Ada' })).not.toMatchObject({ ok: true });
      expect(await form.inPage((w) => w.page.s().step)).toBe(1);
      expect(await form.call({ city: 'Lyon', gift: 'Yes' })).toMatchObject({
        code: 'not_writable',
        message: expect.stringContaining('"Place order", which may save'),
      });
      expect(await form.model()).toMatchObject({ name: 'Ada', city: 'Lyon' });
      expect(await heard(form)).toEqual([]);
    });
  }
});

test('Next is not pressed for a field that it has left behind, nor while inert', async ({
  form,
}) => {
  await form.open(() => ({
    model: { name: '', city: '' },
    state: { step: 1, inert: '' },
    attributes: 'toolWait="0"',
    template: `@if (s().step === 1) { <input field="name" /> } @else { <input field="city" /> }
      <button type="button" toolNext [attr.inert]="s().inert" (click)="log.heard.push('next'); set({ step: 2 })">Go on</button>`,
  }));
  expect(await form.call({ city: 'Lyon' })).toMatchObject({ code: 'not_writable' });
  expect(await heard(form)).toEqual([]);
  await form.set({ inert: null });
  await form.call({ name: 'Ada', city: 'Lyon' });
  expect(await form.call({ name: 'Bo' })).toMatchObject({ code: 'not_writable' });
  expect(await heard(form)).toEqual(['next']);
});

test("another step's Next, in other words, needs the user's yes", async ({ form, page }) => {
  await form.api(() => 200);
  await form.open(() => ({
    model: { city: '' },
    state: { step: 1 },
    attributes: 'toolWait="0"',
    setUp: (page) => (page.keep = () => fetch('/api/draft', { method: 'PUT' })),
    template: `@for (step of [s().step]; track step) {
      <button type="button" toolNext (click)="step === 1 ? keep() : log.heard.push('ordered'); set({ step: 2 })">{{ step === 1 ? 'Next' : 'Pay' }}</button> }`,
  }));
  const answer = form.call({ city: 'Lyon' });
  await page.locator('[data-tool-confirm]', { hasText: 'Press "Pay"?' }).getByText('No').click();
  expect(await answer).toMatchObject({
    code: 'declined',
    sentOnTheWay: [{ pressed: 'Next', accepted: true }],
  });
  expect(await heard(form)).toEqual([]);
});

test('a stepper whose headers take no clicks is passed only by its Next', async ({
  form,
  page,
}) => {
  await form.open(() => ({
    model: { name: '', city: '' },
    state: { isOff: true },
    attributes: 'toolautosubmit',
    template: `<mat-stepper>
      <mat-step label="Who"><input field="name" /><button type="button" matStepperNext [disabled]="s().isOff">Next</button></mat-step>
      <mat-step label="Where"><input field="city" /><button>Save</button></mat-step></mat-stepper>`,
  }));
  await page.addStyleTag({ content: 'mat-step-header { pointer-events: none }' });
  expect(await form.call({ name: 'Ada', city: 'Lyon' })).toMatchObject({ code: 'not_writable' });
  await expect(page.locator('input').first()).toBeVisible();
  await form.set({ isOff: false });
  expect(await form.call({ city: 'Lyon' })).toEqual(SUBMITTED);
});

test.describe('under toolGroup', () => {
  test.use({ kind: 'reactive' });

  test('steps whose forms use the same key get the advice to name each', async ({ form }) => {
    await form.open((kit) => ({
      model: {},
      template: '',
      setUp: (page) =>
        (page.steps = [1, 2].map(() => new kit.FormGroup({ name: new kit.FormControl('') }))),
      page: `<mat-stepper toolGroup toolname="save" tooldescription="Saves.">@for (step of steps; track step) {
        <mat-step label="Who"><form [formGroup]="step"><input formControlName="name" /></form></mat-step> }</mat-stepper>`,
    }));
    await form.tools();
    expect(form.warnings.join()).toContain('Give each of them a toolname of its own');
  });

  for (const holder of ['mat-stepper', 'div']) {
    test(`steps that each have a form are offered, on a ${holder}`, async ({ form }) => {
      await form.open(
        `(kit) => ({
          model: {},
          template: '',
          setUp(page) {
            page.who = new kit.FormGroup({ name: new kit.FormControl('', kit.Validators.required) });
            page.where = new kit.FormGroup({ city: new kit.FormControl('') });
          },
          page: \`<${holder} toolGroup toolname="save" tooldescription="Saves." toolWait="0" ${holder === 'div' ? '><mat-stepper' : ''} linear>
            <mat-step label="Who" [stepControl]="who"><form [formGroup]="who"><input formControlName="name" /><button matStepperNext>Next</button></form></mat-step>
            <mat-step label="Where" [stepControl]="where"><form [formGroup]="where"><input formControlName="city" /></form>
              <button toolSubmit>Save</button></mat-step></mat-stepper>${holder === 'div' ? '</div>' : ''}\`,
        })` as any,
      );
      expect(await form.keys()).toEqual(['name', 'city']);
      expect(await form.call({ name: 'Ada', city: 'Lyon' })).toMatchObject({
        code: 'awaiting_user',
      });
      expect(await form.inPage((w) => [w.page.who.value, w.page.where.value])).toEqual([
        { name: 'Ada' },
        { city: 'Lyon' },
      ]);
    });
  }
});

forEachKind(() => {
  test('many tabs are filled in one pass, each while it is open', async ({ form }) => {
    await form.open(() => {
      const numbers = [0, 1, 2, 3, 4, 5, 6, 7];
      const tab = (n) => `<button type="button" role="tab" aria-controls="p${n}"
        [attr.aria-selected]="s().tab === ${n}" (click)="set({ tab: ${n} })">Tab ${n}</button>
        <div id="p${n}" [hidden]="s().tab !== ${n}"><input field="f${n}" (input)="log.heard.push(s().tab)" /></div>`;
      return {
        model: Object.fromEntries(numbers.map((n) => [`f${n}`, ''])),
        state: { tab: 0 },
        attributes: 'toolautosubmit',
        template: `${numbers.map(tab).join('')}<button>Save</button>`,
      };
    });
    const values = Object.fromEntries((await form.keys()).map((key) => [key, `in ${key}`]));
    expect(await form.call(values)).toEqual(SUBMITTED);
    expect(await form.runs()).toEqual([values]);
    expect(await heard(form)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  test('many rows are added in one run, up to a limit, and undone', async ({ form, page }) => {
    await form.open((kit) => ({
      model: kit.kind === 'template' ? {} : { lines: [] },
      state: { hasUndo: true },
      attributes: 'toolWait="0"',
      setUp(page) {
        page.lines = [];
        page.add = () => {
          if (kit.kind === 'template') page.lines.push({ dish: '' });
          else if (kit.kind === 'signal') page.put('lines', [...page.get('lines'), { dish: '' }]);
          else page.at('lines').push(page.build({ dish: '' }, 'lines.*'));
        };
        page.remove = (at) => {
          if (kit.kind === 'template') page.lines.splice(at, 1);
          else if (kit.kind === 'signal') page.put('lines', page.get('lines').toSpliced(at, 1));
          else page.at('lines').removeAt(at);
        };
        page.all = () => (kit.kind === 'template' ? page.lines : page.rows('lines'));
      },
      template: `<div ${kit.kind === 'template' ? '' : 'list="lines"'}>@for (line of all(); track line; let i = $index) {
          <div row><input ${kit.kind === 'template' ? `[name]="'dish' + i" [(ngModel)]="line.dish"` : 'field="lines.{i}.dish"'} />
          <button type="button" toolRemove (click)="remove(i)">Remove</button></div>
        }</div><button type="button" toolAdd="lines" [disabled]="all().length >= 12" (click)="add()">Add</button><button>Save</button>`,
    }));
    const lines = (length) => Array.from({ length }, (_, index) => ({ dish: `Dish ${index}` }));
    expect(await form.call({ lines: lines(10) })).toMatchObject({ code: 'awaiting_user' });
    await expect(page.locator('input').last()).toHaveValue('Dish 9');
    await page.click('#undo');
    await expect(page.locator('input')).toHaveCount(0);
    expect(await form.call({ lines: lines(20) })).toMatchObject({ code: 'not_writable' });
    await expect(page.locator('input')).toHaveCount(12);
  });
});

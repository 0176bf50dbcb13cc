import { ALL_MODES, expect, forEachKind, HANDED_OVER, SUBMITTED, test } from '../harness/fixture';

forEachKind(
  () => {
    test("a wizard's step is its own tool, and never runs the root's action", async ({ form }) => {
      await form.open(() => ({
        model: { one: { name: '' }, two: { city: '' } },
        fields: { 'one.name': { required: true } },
        state: { step: 'one' },
        template: `@if (s().step === 'one') { <input field="one.name" /> } @else { <input field="two.city" /> }`,
        page: `<form [toolForm]="at(s().step)" toolname="save" tooldescription="Fills a step." toolautosubmit
          novalidate (submit)="$event.preventDefault(); set({ step: 'two' })"><slot /></form>`,
      }));
      expect((await form.call({})).code).toBe('invalid_form');
      expect(await form.call({ name: 'Ada' })).toEqual(HANDED_OVER);
      expect(await form.keys()).toEqual(['city']);
      expect(await form.runs()).toEqual([]);
    });

    test("a step under FormRoot leaves the root's submit to the user", async ({ form }) => {
      await form.open(() => ({
        model: { one: { name: '' }, two: { city: '' } },
        attributes: `[toolForm]="form.one" toolautosubmit`,
        template: `<input field="one.name" />`,
      }));
      const { answer } = await form.begin({ name: 'Ada' });
      expect(await form.runs()).toEqual([]);
      await form.save();
      expect(await answer).toEqual(SUBMITTED);
    });

    test("without FormRoot or an action, the app's handler decides", async ({ form }) => {
      await form.open(() => ({
        model: { name: '' },
        noSubmission: true,
        action: (page) => {
          if (page.m().name === 'taken') return { name: 'Taken' };
          return page.m().name === 'tell' ? page.respond('Saved') : undefined;
        },
        template: `<input field="name" />`,
        page: `<form [toolForm]="form" toolname="save" tooldescription="Saves."
            (submit)="$event.preventDefault(); submit()"><slot /></form>
          <form [formRoot]="form" toolname="no_action" tooldescription="Saves." toolautosubmit
            (submit)="m().name === 'event' ? $event.respondWith('From the event') : null"></form>`,
      }));
      const outcomes = {
        plain: HANDED_OVER,
        tell: 'Saved',
        taken: expect.objectContaining({ code: 'submit_failed' }),
      };
      for (const [name, outcome] of Object.entries(outcomes)) {
        const answer = form.page.evaluate(
          (name) => (window as any).service.executeTool('save', { name }),
          name,
        );
        await expect(form.marked()).toHaveCount(2);
        await form.save();
        expect(await answer).toEqual(outcome);
      }
      expect(await form.runs()).toHaveLength(3);
      expect(await form.call({ name: 'plain' }, 'no_action')).toEqual(HANDED_OVER);
      expect(await form.inPage((w) => w.service.executeTool('no_action', { name: 'event' }))).toBe(
        'From the event',
      );
    });

    test("a submit that the app starts from any button is the call's submit", async ({ form }) => {
      await form.open(() => ({
        model: { name: '' },
        fields: { name: { required: true } },
        action: (page) => page.reset(),
        template: `<input field="name" /><button type="button" (click)="submit()">Save</button>`,
      }));
      const { answer } = await form.begin({ name: 'Ada' });
      await form.save();
      expect(await answer).toEqual({ ...HANDED_OVER, pressed: 'Save' });
      expect(await form.runs()).toEqual([{ name: 'Ada' }]);
      expect(await form.callEvents()).toEqual(['toolactivated']);
    });
  },
  { ...ALL_MODES, kinds: ['signal'] },
);

test("a user's parse error stands until that field is sent, even with the same value", async ({
  form,
  page,
}) => {
  await form.open(() => ({
    model: { age: 5 },
    attributes: 'toolautosubmit',
    template: `<input type="number" field="age" />`,
  }));
  await page.locator('input').press('End');
  await page.locator('input').press('e');
  expect((await form.call({})).issues).toMatchObject([{ path: 'age' }]);
  expect(await form.call({ age: 5 })).toEqual(SUBMITTED);
  await expect(page.locator('input')).toHaveValue('5');
});

test('FormsModule adds no second tool to a Signal Form', async ({ form }) => {
  await form.open(() => ({
    model: { name: '' },
    state: { withFormsModule: true },
    attributes: 'toolautosubmit',
    template: `<input field="name" />`,
  }));
  expect(await form.tools()).toHaveLength(1);
  expect(await form.call({ name: 'Ada' })).toEqual(SUBMITTED);
  expect(await form.runs()).toHaveLength(1);
});

import { expect, type Form, forEachKind, test, WITH_LISTS } from '../harness/fixture';

const SALAD = { id: 1, item: 'Salad', qty: 2, note: '' };
const SOUP = { id: 2, item: 'Soup', qty: 5, note: '' };

/** Lines with an id that no control shows. `state.confirm` is the Remove buttons' question. */
function openOrder(form: Form) {
  return form.open((kit) => ({
    model: {
      lines: [
        { id: 1, item: 'Salad', qty: 2, note: '' },
        { id: 2, item: 'Soup', qty: 5, note: '' },
      ],
    },
    attributes: 'toolWait="0"',
    state: { hasUndo: true },
    setUp(page) {
      const isSignal = kit.kind === 'signal';
      const blank = () => ({ id: 0, item: '', qty: 1, note: '' });
      page.add = () =>
        isSignal
          ? page.put('lines', [...page.get('lines'), blank()])
          : page.at('lines').push(page.build(blank(), 'lines.*'));
      page.remove = (at) => {
        if (page.s().deletes) void fetch('/api/line', { method: 'DELETE' });
        if (isSignal) page.put('lines', page.get('lines').toSpliced(at, 1));
        else page.at('lines').removeAt(at);
      };
    },
    template: `<div list="lines">@for (line of rows('lines'); track ${kit.kind === 'signal' ? '$index' : 'line'}; let i = $index) {
        <div row><input class="item" field="lines.{i}.item" /><input class="qty" type="number" field="lines.{i}.qty" />
          <input class="note" field="lines.{i}.note" />
          <button type="button" toolRemove [toolConfirm]="s().confirm" (click)="remove(i)">Remove</button></div>
      }</div><button type="button" toolAdd="lines" (click)="add()">Add</button><button>Save</button>`,
  }));
}

async function linesAfterUndo(form: Form) {
  await form.page.click('#undo');
  await form.tools();
  const { lines } = JSON.parse(JSON.stringify(await form.model()));
  const shown = await form.page.locator('.item').evaluateAll((all) => all.map((e: any) => e.value));
  expect(shown).toEqual(lines.map(({ item }) => item));
  return lines;
}

forEachKind(() => {
  test.beforeEach(({ form }) => openOrder(form));

  test("the user's row comes back whole, with a note that they added", async ({ form, page }) => {
    await page.locator('.item').first().fill('Greens');
    await form.call({ lines: [{ item: 'Cake', qty: 1 }, {}] });
    await page.locator('.qty').first().fill('3');
    await page.locator('.note').first().fill('No nuts');
    await page.locator('.qty').last().fill('6');
    expect(await linesAfterUndo(form)).toEqual([
      { ...SALAD, item: 'Greens', note: 'No nuts' },
      { ...SOUP, qty: 6 },
    ]);
  });

  test("rows that the app's Remove took away come back", async ({ form }) => {
    await form.call({ lines: [{ item: 'Cake' }, { qty: 9 }] });
    await form.call({ lines: [] });
    expect(await linesAfterUndo(form)).toEqual([SALAD, SOUP]);
  });

  test('they come back after the user has added a row', async ({ form, page }) => {
    await form.call({ lines: [{ item: 'Cake' }] });
    await page.getByText('Add').click();
    await page.locator('.item').nth(1).fill('Tea');
    expect(await linesAfterUndo(form)).toMatchObject([SALAD, SOUP, { item: 'Tea' }]);
  });

  test("a row that the user removed as the agent's comes back as theirs", async ({
    form,
    page,
  }) => {
    await form.call({ lines: [{ item: 'Cake' }, { item: 'Pie' }, { item: 'Tea' }] });
    await page.getByText('Remove').first().click();
    expect(await linesAfterUndo(form)).toEqual([SALAD, SOUP]);
  });

  test('a row of their own that the user removed stays away', async ({ form, page }) => {
    await form.call({ lines: [{}, { item: 'Pie' }] });
    await page.getByText('Remove').first().click();
    expect(await linesAfterUndo(form)).toEqual([SOUP]);
  });

  test('of the added rows, only the one that the user typed in stays', async ({ form, page }) => {
    await form.call({ lines: [{}, {}, { item: 'Pie' }, { item: 'Tea' }] });
    await page.locator('.qty').last().fill('4');
    expect(await linesAfterUndo(form)).toMatchObject([SALAD, SOUP, { item: 'Tea', qty: 4 }]);
  });

  test("Remove's toolConfirm is asked for each row", async ({ form, page }) => {
    await form.set({ confirm: 'Remove this line?' });
    const answer = form.call({ lines: [] });
    const question = page.locator('[data-tool-confirm]');
    await expect(question).toContainText('Remove this line?');
    await question.getByText('Yes').click();
    await expect(page.locator('.item')).toHaveCount(1);
    await question.getByText('No', { exact: true }).click();
    expect(await answer).toMatchObject({ code: 'declined' });
    expect((await form.model()).lines).toMatchObject([SALAD]);
  });

  test('a Remove that deletes on the server is told, and not undone', async ({ form }) => {
    await form.api(() => 200);
    await form.set({ deletes: true });
    expect(await form.call({ lines: [{}] })).toMatchObject({
      code: 'awaiting_user',
      sentOnTheWay: [{ pressed: 'Remove', accepted: true }],
    });
    expect(await linesAfterUndo(form)).toEqual([SALAD]);
  });
}, WITH_LISTS);

for (const [sent, expected] of [
  [['x', 'y', 'c'], 'differ'],
  [['x', 'x', 'c'], 'look alike'],
] as const) {
  test(`plain values that ${expected} keep their rows when one is removed`, async ({
    form,
    page,
  }) => {
    await form.open(() => ({
      model: { tags: ['a', 'b', 'c'] },
      attributes: 'toolWait="0"',
      state: { hasUndo: true },
      template: `@for (tag of rows('tags'); track $index; let i = $index) {
          <p><input field="tags.{i}" /><button type="button" (click)="put('tags', get('tags').toSpliced(i, 1))">Remove</button></p>
        }<button>Save</button>`,
    }));
    await form.call({ tags: sent });
    await page.getByText('Remove').first().click();
    await page.click('#undo');
    await expect.poll(form.model).toEqual({ tags: ['a', 'b', 'c'] });
  });
}

test.describe('ngModel rows under track $index', () => {
  test.use({ kind: 'template' });
  test.beforeEach(({ form }) =>
    form.open(() => ({
      model: {},
      attributes: 'toolWait="0"',
      state: { hasUndo: true },
      setUp: (page) => (page.lines = ['Soup', 'Pie', 'Tea'].map((dish) => ({ dish }))),
      template: `@for (line of lines; track $index; let i = $index) {
          <div><input [name]="'dish' + i" [(ngModel)]="line.dish" /><button type="button" toolRemove (click)="lines.splice(i, 1)">Remove</button></div>
        }<button type="button" toolAdd="lines" (click)="lines.push({ dish: '' })">Add</button><button>Save</button>`,
    })),
  );
  const dishes = (form: Form) => form.inPage((w) => w.page.lines.map(({ dish }) => dish));

  test('an old value goes back to its own row', async ({ form, page }) => {
    await form.call({ lines: [{}, { dish: 'Cake' }, { dish: 'Cake' }] });
    await page.getByText('Remove').first().click();
    await page.click('#undo');
    await expect.poll(() => dishes(form)).toEqual(['Pie', 'Tea']);
  });

  test('rows that could not come back are removed once the user agrees', async ({ form, page }) => {
    const question = page.locator('[data-tool-confirm]');
    for (const [reply, left] of [
      ['No', ['Soup', 'Pie', 'Tea']],
      ['Yes', ['Soup']],
    ] as const) {
      const answer = form.call({ lines: [{}] });
      await expect(question).toContainText('Remove rows 2 to 3 of "lines"?');
      await question.getByText(reply, { exact: true }).click();
      await answer;
      expect(await dishes(form)).toEqual(left);
    }
  });
});

forEachKind(() => {
  test("what was typed before the form's code loaded is the user's", async ({ form, page }) => {
    const typed = Promise.withResolvers<void>();
    await page.route(/engine.*\.js/, async (route) => {
      await typed.promise;
      await route.continue();
    });
    const opening = form.open(() => ({
      model: { name: '', qty: 1 },
      fields: { qty: { max: 9 } },
      template: `<input id="name" field="name" /><input id="memo" /><input type="number" field="qty" />`,
    }));
    await page.locator('#memo').pressSequentially('Ring');
    await page.locator('#name').pressSequentially('Mine');
    typed.resolve();
    await opening;
    await form.listed('save');
    const { restored } = await form.call({ name: 'Ada', memo: 'Knock', qty: 20 });
    expect(restored).toEqual(['name', 'memo']);
    await expect(page.locator('#memo')).toHaveValue('Ring');
  });
});

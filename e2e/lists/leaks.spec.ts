import { expect, LIST, open, test } from './support';

test.use({ kind: 'reactive' });

const WAGES = `<div toolText toolname="read" tooldescription="The page."><table ${LIST} toolRowActions="act">
  <thead [hidden]="s().isNarrow"><tr><th [hidden]="s().hasNoId">Id</th><th toolIgnore>Wage</th><th>Name</th><th></th></tr></thead><tbody>
  @for (p of people().slice(0, 2); track p.id) { <tr><td>{{ p.id }}</td>
    <td><a href="/LEAK/{{ p.id }}">LEAK {{ p.id }}</a><button>Raise LEAK</button><span role="status">@if (s().isPaid) { LEAK paid }</span></td>
    <td>{{ p.name }}</td><td><button (click)="set({ isPaid: true })">Pay</button><button><span toolIgnore>LEAK</span></button>
      <button (click)="dialog.showModal()">Ask</button></td></tr> }</tbody></table></div>
  <dialog #dialog><h2 toolIgnore>LEAK</h2><button toolIgnore>LEAK</button><button (click)="dialog.close()">OK</button></dialog>`;

test('an ignored column, title or word reaches no answer', async ({ form }) => {
  await open(form, WAGES);
  const answers = [];
  for (const state of [{}, { hasNoId: true }, { isNarrow: true }]) {
    await form.set(state);
    answers.push(await form.call({}, 'list'), await form.call({}, 'read'));
    expect(JSON.stringify(answers.slice(-2))).toMatch(/Person 2.*Person 2/s);
    expect((await form.call({ find: 'leak' }, 'list')).rows).toEqual([]);
  }
  for (const input of [
    { item: 'nobody' },
    ...['Raise', 'Pay', 'Ask'].map((action) => ({ item: 'Person 1', action })),
  ])
    answers.push(await form.call(input, 'act'));
  expect(answers.slice(-4).map(({ code, status }) => code ?? status)).toEqual([
    'invalid_input',
    'invalid_input',
    'pressed',
    'awaiting_user',
  ]);
  expect(JSON.stringify(answers)).not.toContain('LEAK');
});

test('a column is kept back where its header is in a table of its own, or spans two', async ({
  form,
}) => {
  await open(
    form,
    `<div toolText toolname="read" tooldescription="The page."><div toolList ${LIST}>
      <div><table><thead><tr><th>Team</th><th colspan="2" toolIgnore>Pay</th><th>Name</th></tr></thead></table></div>
      <div><table><tbody><tr><td rowspan="2">Red</td><td>LEAK</td><td>LEAK</td><td>Ada</td></tr><tr><td>LEAK</td><td>LEAK</td><td>Bo</td></tr></tbody></table></div></div></div>`,
  );
  expect((await form.call({}, 'list')).rows).toEqual(
    ['Ada', 'Bo'].map((Name) => ({ cells: { Team: 'Red', Name } })),
  );
  expect((await form.call({}, 'read')).text).not.toContain('LEAK');
});

test('a column of cards under a line of names is kept back from a text round them', async ({
  form,
}) => {
  const line = 'style="display: grid; grid-template-columns: 1fr 1fr 1fr"';
  await open(
    form,
    `<div toolText toolname="read" tooldescription="The page."><div toolList ${LIST}>
      <div ${line}><b>Name</b><b toolIgnore>Wage</b><b>Team</b></div>
      @for (p of people().slice(0, 2); track p.id) { <div ${line}><span>{{ p.name }}</span><span>LEAK</span><span>Red</span></div> }</div></div>`,
  );
  for (const name of ['list', 'read']) {
    const answer = JSON.stringify(await form.call({}, name));
    expect(answer).toMatch(/Person 2.*Red/);
    expect(answer).not.toContain('LEAK');
  }
});

for (const [way, box] of Object.entries({
  changes: `<input [type]="s().isShown ? 'text' : 'password'" value="hunter22" />`,
  replaces: `@if (s().isShown) { <code>hunter22</code> } @else { <input type="password" value="hunter22" /> }`,
})) {
  test(`a password stays a secret after a Show button ${way} its box`, async ({ form, page }) => {
    await open(
      form,
      `<div toolText toolname="read" tooldescription="The key."><p>${box}<button (click)="set({ isShown: true })">Show</button></p>
        <ul toolList ${LIST} toolRowActions="act">@for (key of ['hunter22', 'other']; track key) { <li>Key {{ key }} <button>Copy {{ key }}</button></li> }</ul></div>`,
    );
    await page.getByText('Show').click();
    const answers = [
      await form.call({}, 'read'),
      await form.call({ item: 'x', action: 'y' }, 'act'),
      await form.call({}, 'list'),
    ];
    expect(JSON.stringify(answers)).not.toContain('hunter');
    expect((await form.call({ find: 'hunt' }, 'list')).rows).toEqual([]);
    const { item, buttons } = answers[2].rows[0];
    expect(await form.call({ item, action: buttons[0] }, 'act')).toMatchObject({ ok: true });
  });
}

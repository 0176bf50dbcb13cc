import { expect, test } from '../harness/fixture';

test.use({ kind: 'reactive' });

test('twins are told apart by their title or their row', async ({ form }) => {
  await form.open(() => ({
    model: { owner: null, helper: null },
    state: { twins: ['Lyon', 'Oslo'].map((town) => ({ town })) },
    attributes: 'toolautosubmit',
    template: `<select field="owner">@for (each of s().twins; track each) { <option [ngValue]="each" [title]="each.town">Ada</option> }</select>
      <table>@for (each of s().twins; track each) {
        <tr><td><label><input type="radio" field="helper" [value]="each" /> Bo</label></td><td>{{ each.town }}</td></tr> }</table>`,
  }));
  const { owner, helper } = (await form.schema()).properties;
  expect([owner.enum, helper.enum]).toEqual([
    ['Ada (Lyon)', 'Ada (Oslo)'],
    ['Bo Lyon', 'Bo Oslo'],
  ]);
  await form.call({ owner: 'Ada (Oslo)', helper: 'Bo Lyon' });
  expect(await form.runs()).toEqual([{ owner: { town: 'Oslo' }, helper: { town: 'Lyon' } }]);
});

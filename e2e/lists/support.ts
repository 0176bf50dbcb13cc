import { expect, type Form, test } from '../harness/fixture';

export { expect, type Form, test };

export const LIST = 'toolname="list" tooldescription="The people."';

/**
 * A page of that markup alone, whose list is called `list`. `page.people` are Person 1 to Person 120,
 * and `page.heard` is for what the page's handlers hear. `setUp` runs in the page.
 */
export async function open(
  form: Form,
  html: string,
  setUp: string | ((page: any, kit: any) => void) = '() => {}',
) {
  const imports = html.includes('mat-') ? 'kit.MATERIAL_LISTS' : '[]';
  await form.open(
    `(kit) => ({ model: {}, template: '', page: ${JSON.stringify(html)},
      state: { withFormsModule: true, imports: ${imports}, providers: [kit.provideHttpClient()] },
      setUp: (page) => {
        page.people = kit.signal(Array.from({ length: 120 }, (_, i) => ({ id: i + 1, name: 'Person ' + (i + 1) })));
        page.heard = [];
        (${setUp})(page, kit);
      } })` as any,
  );
  await form.tools();
}

/** A table of names, with more cells and headers where they are given. */
export function table(rows: string, { more = '', cells = '', headers = '', track = 'p.id' } = {}) {
  return `<table ${LIST} ${more}><thead><tr><th>Name</th>${headers}</tr></thead><tbody>
    @for (p of ${rows}; track ${track}) { <tr><td>{{ p.name }}</td>${cells}</tr> }</tbody></table>`;
}

export const names = ({ rows }) => rows.map((row) => row.cells?.Name ?? row.text);
export const persons = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => `Person ${from + index}`);
export const heard = (form: Form) => form.inPage((w) => w.page.heard);

/** Follows `next` from the first answer to the last. */
export async function readAll(form: Form, input: object = {}, name = 'list') {
  const answers = [await form.call(input, name)];
  while (answers.at(-1).next)
    answers.push(await form.call({ ...input, from: answers.at(-1).next }, name));
  for (const answer of answers) expect(answer).toMatchObject({ ok: true });
  return answers;
}

/** Answers the library's own question, and gives its text. */
export async function answerQuestion(form: Form, answer: 'Yes' | 'No') {
  const dialog = form.page.locator('[data-tool-confirm]');
  const question = await dialog.locator('p').textContent({ timeout: 10_000 });
  await dialog.getByText(answer, { exact: true }).click();
  return question;
}

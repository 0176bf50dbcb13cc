/** @jest-environment node */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { component, generate } from '../spec-support/small-app';

const guide = readFileSync(join(__dirname, '../../../../docs/whole-app.md'), 'utf8');
const [pages, list, form] = [...guide.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);

const withoutTools = (code: string) =>
  code.replace(/\s+tool\w+="[^"]*"|import .*ngx-model-context.*\n|, \w+Tool(?=\])/g, '');
const withoutLayout = (code: string) => code.replace(/\s+/g, ' ').replaceAll(' >', '>');

it("makes the guide's samples of the same app without tools", async () => {
  const { read } = await generate({
    'contacts.ts': withoutTools(list),
    'contact-page.ts': withoutTools(form),
    'sign-in.ts': component('SignIn', '<h1>Sign in</h1><form><input type="password"></form>'),
    'routes.ts': `import { Contacts } from './contacts'; import { ContactPage } from './contact-page';
      import { SignIn } from './sign-in';
      export const routes = [
        { path: '', component: Contacts },
        { path: 'contacts/:id', component: ContactPage },
        { path: 'login', component: SignIn },
      ];`,
  });
  expect(read('agent-pages.ts')).toBe(pages);
  expect(withoutLayout(read('contacts.ts'))).toBe(withoutLayout(list));
  expect(withoutLayout(read('contact-page.ts'))).toBe(withoutLayout(form));
});

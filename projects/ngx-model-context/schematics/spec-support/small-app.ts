import { Tree } from '@angular-devkit/schematics';
import { changedFiles, generateTools } from './workspace';

export type Files = Record<string, string | Buffer>;

const build = { options: { browser: 'src/main.ts', tsConfig: 'tsconfig.json' } };
const project = { projectType: 'application', root: '', sourceRoot: 'src', architect: { build } };

const BASE: Files = {
  '/angular.json': JSON.stringify({ version: 1, projects: { shop: project } }),
  '/tsconfig.json': '{ "compilerOptions": { "paths": { "@app/*": ["./src/app/*"] } } } // Aliases',
  '/src/main.ts': `import { bootstrapApplication } from '@angular/platform-browser';
  import { routes } from './app/routes';
  import { Root } from './app/root';

bootstrapApplication(Root, { providers: [provideRouter(routes)] });
`,
  'root.ts': component('Root', '<router-outlet />'),
  'routes.ts': `import { Orders } from './orders';
export const routes = [{ path: 'orders', component: Orders }];`,
  'api.ts': `export class Api {
    private http = inject(HttpClient);
    list(query?) { return this.http.get('/orders', { params: { query } }); }
    find(query) { return this.post('/search', query); }
    save(order) { return this.post('/orders', order); }
    update(order) { return this.http.put('/orders/1', order); }
    remove(order) { return this.http.delete('/orders/1'); }
    private post(url, body) { return this.http.post(url, body); }
  }`,
};

/** The source of a component, whose selector is its name in lower case after `app-`. */
export function component(name: string, template: string, members = '') {
  return `import { Api } from '@app/api';

@Component({
  selector: 'app-${name.toLowerCase()}',
  imports: [],
  template: \`${template}\`,
})
export class ${name} {
  api = inject(Api);
  ${members}
}
`;
}

/** A routed app with these files. A name without a leading slash is in `src/app`. */
export function smallApp(files: Files) {
  const tree = Tree.empty();
  for (const [name, content] of Object.entries({ ...BASE, ...files })) {
    tree.create(pathOf(name), content);
  }
  return tree;
}

/** Runs the generator, and checks what must hold of every run. */
export async function generate(files: Files, options = {}) {
  const before = smallApp(files);
  const { tree, log } = await generateTools(before, options);
  for (const path of changedFiles(before, tree).filter((each) => before.exists(each))) {
    expect(isSubsequence(before.read(path)!, tree.read(path)!)).toBe(true);
    expect(tree.readText(path)).not.toMatch(/toolautosubmit|toolAutosave/);
  }
  expect(changedFiles(tree, (await generateTools(tree, options)).tree)).toEqual([]);
  return { tree, log, read: (name: string) => tree.read(pathOf(name))!.toString() };
}

/** The page `Orders` afterwards, without its descriptions, and what the run said. */
export async function page(template: string, members = '', files: Files = {}) {
  const run = await generate({ 'orders.ts': component('Orders', template, members), ...files });
  const templateOf = (name: string) =>
    run
      .read(name)
      .split('`')[1]
      .replace(/\s+tooldescription="[^"]*"/g, '');
  return { ...run, templateOf, html: templateOf('orders.ts') };
}

function pathOf(name: string) {
  return name.startsWith('/') ? name : `/src/app/${name}`;
}

function isSubsequence(part: Buffer, whole: Buffer) {
  let found = 0;
  for (const byte of whole) if (byte === part[found]) found++;
  return found === part.length;
}

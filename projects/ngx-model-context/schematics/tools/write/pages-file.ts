import { SchematicsException, Tree } from '@angular-devkit/schematics';
import { posix } from 'node:path';
import ts from 'typescript';
import { AppSource } from '../../source/app-source';
import { Application } from '../../source/application';
import { append, LIBRARY, styleOf } from '../../source/code-edits';
import { Edits, lineEndOf } from '../../source/edits';
import { addRootProviders, findCall, Provider } from '../../source/root-providers';
import { namePages, Page } from '../plan/pages';
import { Report } from '../report';

const ROUTER = `${LIBRARY}/router`;
const FILE = 'agent-pages';
const LIST = 'agentPages';

interface Setting {
  readonly tree: Tree;
  readonly app: Application;
  readonly source: AppSource;
  readonly edits: Edits;
  readonly report: Report;
}

/** Writes the list of pages, and adds its provider and the library's own where they are missing. */
export function writePages(pages: readonly Page[], setting: Setting): void {
  const { tree, app, source, edits, report } = setting;
  const providers: Provider[] = findCall(source, 'provideModelContext', LIBRARY)
    ? []
    : [{ name: 'provideModelContext', from: LIBRARY }];
  const existing = findCall(source, 'provideNavigationTool', ROUTER);
  const folder = tree.getDir(`${app.sourceRoot}/app`).subfiles.length
    ? `${app.sourceRoot}/app`
    : app.sourceRoot;
  const path = `${folder}/${FILE}.ts`;
  const model = source.loadedByMain.at(-1);

  if (existing) {
    addMissing(pages, existing, path, setting);
  } else if (pages.length && model && !tree.exists(path)) {
    tree.create(path, fileText(pages, model));
    report.addedFile(path, `open_page, with ${count(pages)}`);
    const from = ({ fileName }: ts.SourceFile): string => {
      const relative = posix.relative(posix.dirname(fileName), `${folder}/${FILE}`);
      return relative.startsWith('.') ? relative : `./${relative}`;
    };
    providers.push({ name: 'provideNavigationTool', from: ROUTER, argument: { name: LIST, from } });
  }

  try {
    if (providers.length) addRootProviders(source, edits, providers);
  } catch (error) {
    if (!(error instanceof SchematicsException)) throw error;
    const calls = providers.map(({ name, argument }) => `${name}(${argument?.name ?? ''})`);
    const main = { path: app.main, fileText: '', offset: 0 };
    report.left(
      main,
      0,
      `The root providers: ${error.message} Add ${calls.join(' and ')} to them.`,
    );
  }
}

/** Only the generator's own file is added to. A path that it mentions, in a comment too, is settled. */
function addMissing(
  pages: readonly Page[],
  call: ts.CallExpression,
  path: string,
  { source: { values }, edits, report }: Setting,
): void {
  const list = values.resolve(call.arguments[0]);
  const file = (list ?? call).getSourceFile();
  const missing = pages.filter(
    (page) => ![`'`, '"'].some((quote) => file.text.includes(quote + page.path + quote)),
  );
  if (!missing.length) return;
  if (file.fileName !== path || !list || !ts.isArrayLiteralExpression(list)) {
    const paths = missing.map((page) => page.path).join(', ');
    return report.leftInCode(call, `Your own list of pages: it does not have ${paths}.`);
  }
  const taken = [...values.elements(list)].flatMap(
    (page) => values.text(values.property(page, 'name')) ?? [],
  );
  edits.insert(path, append(list.elements, file, entriesOf(missing, new Set(taken), file)));
  report.addedFile(path, `${count(missing)} for open_page`);
}

function fileText(pages: readonly Page[], model: ts.SourceFile): string {
  const { quote, semicolon } = styleOf(model);
  return [
    `import type { NavigationPage } from ${quote}${ROUTER}${quote}${semicolon}`,
    '',
    '/** The pages that agents may open. To keep one from them for good, comment its entry out. */',
    `export const ${LIST}: NavigationPage[] = [`,
    ...entriesOf(pages, new Set(), model).map((entry) => `  ${entry},`),
    `]${semicolon}`,
    '',
  ].join(lineEndOf(model.text));
}

function entriesOf(pages: readonly Page[], taken: Set<string>, model: ts.SourceFile): string[] {
  const { quote } = styleOf(model);
  const literal = (text: string): string =>
    text.includes(quote) || text.includes('\\') ? JSON.stringify(text) : quote + text + quote;
  const key = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : literal(name));
  const names = namePages(pages, taken);
  return pages.map(({ path, description, query }, index) => {
    const parameters = query.map((name) => `${key(name)}: ${literal('Optional.')}`);
    const members = [
      `name: ${literal(names[index])}`,
      `path: ${literal(path)}`,
      ...(description ? [`description: ${literal(description)}`] : []),
      ...(query.length ? [`query: { ${parameters.join(', ')} }`] : []),
    ];
    return `{ ${members.join(', ')} }`;
  });
}

function count({ length }: readonly Page[]): string {
  return length === 1 ? '1 page' : `${length} pages`;
}

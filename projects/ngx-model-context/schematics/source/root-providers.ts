import { SchematicsException } from '@angular-devkit/schematics';
import ts from 'typescript';
import { AppSource } from './app-source';
import { addImport, addToList, importedAs } from './code-edits';
import { Edits, Insertion } from './edits';
import { calleeOf, callsOf, findAll, metadataOf } from './syntax';

/** A call of a function that the file imports, with imported names as its arguments. */
export interface Provider {
  readonly name: string;
  readonly from: string;
  readonly argument?: { readonly name: string; from(file: ts.SourceFile): string };
}

/** The call that starts the app in the browser, in `main.ts` or a file that it loads. */
export function bootstrapCall(source: AppSource): ts.CallExpression | undefined {
  return callsOf(source.loadedByMain, 'bootstrapApplication', 'bootstrapModule').at(-1);
}

/** A call of a module's export, wherever in its sources the app keeps it. */
export function findCall(
  source: AppSource,
  name: string,
  from: string,
): ts.CallExpression | undefined {
  return source.files
    .flatMap((file) => {
      const callee = importedAs(file, name, from);
      const calls = callee ? findAll(file, ts.isCallExpression) : [];
      return calls.filter((call) => call.expression.getText() === callee);
    })
    .at(0);
}

/** It throws, and edits nothing, where the providers cannot be found or added to. */
export function addRootProviders(
  source: AppSource,
  edits: Edits,
  providers: readonly Provider[],
): void {
  const call = bootstrapCall(source);
  if (!call) {
    throw new SchematicsException(
      'Its main file leads to no call of bootstrapApplication or bootstrapModule.',
    );
  }
  const config = rootConfig(source, call);
  const file = (config ?? call).getSourceFile();
  const insertions: Insertion[] = [];
  const imported = (name: string, from: string): string => {
    const added = addImport(file, [name], from);
    insertions.push(...added.insertions);
    return added.spelled[0];
  };
  const entries = providers.map(({ name, from, argument }) => {
    const callee = imported(name, from);
    return `${callee}(${argument ? imported(argument.name, argument.from(file)) : ''})`;
  });

  const insertion = config
    ? addToList(config, 'providers', entries)
    : { at: call.arguments[0].end, text: `, { providers: [${entries.join(', ')}] }` };
  if (!insertion) throw new SchematicsException('Its root providers are not written as an array.');
  if (!edits.canEdit(file.fileName)) {
    throw new SchematicsException(`${file.fileName} is not in UTF-8.`);
  }
  edits.insert(file.fileName, ...insertions, insertion);
}

/** The root module's metadata, or the application's config. Nothing if it is started without one. */
function rootConfig(
  { values }: AppSource,
  call: ts.CallExpression,
): ts.ObjectLiteralExpression | undefined {
  const [root, given] = call.arguments;
  const isModule = calleeOf(call) === 'bootstrapModule';
  if (!isModule && !given) return undefined;
  let config = isModule ? metadataOf(values.resolve(root), 'NgModule') : values.resolve(given);
  if (calleeOf(config) === 'mergeApplicationConfig') {
    config = values.resolve((config as ts.CallExpression).arguments[0]);
  }
  if (config && ts.isObjectLiteralExpression(config)) return config;
  throw new SchematicsException(
    `The root providers could not be followed from ${call.getSourceFile().fileName}.`,
  );
}

import { Tree } from '@angular-devkit/schematics';
import { findNodes } from '@schematics/angular/utility/ast-utils';
import ts from 'typescript';
import { Application } from './application';

export const LIBRARY = 'ngx-model-context';

const APP_SOURCE = /(?<!\.(spec|test|stories))\.ts$/;

/** How a file spells one of the library's exports, if it imports it. */
export function importedAs(source: ts.SourceFile, name: string): string | undefined {
  for (const { moduleSpecifier, importClause } of source.statements.filter(
    ts.isImportDeclaration,
  )) {
    const bindings = importClause?.namedBindings;
    if (!bindings || (moduleSpecifier as ts.StringLiteral).text !== LIBRARY) continue;
    if (ts.isNamespaceImport(bindings)) return `${bindings.name.text}.${name}`;
    const element = bindings.elements.find((one) => (one.propertyName ?? one.name).text === name);
    if (element) return element.name.text;
  }
  return undefined;
}

/** A call of one of the library's functions, wherever in its sources the app keeps it. */
export function findCall(
  tree: Tree,
  app: Application,
  name: string,
): ts.CallExpression | undefined {
  const calls: ts.CallExpression[] = [];
  tree.getDir(app.sourceRoot).visit((path) => {
    if (!APP_SOURCE.test(path)) return;
    const text = tree.readText(path);
    if (!text.includes(name)) return;
    const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
    const callee = importedAs(source, name);
    const all = findNodes(source, ts.isCallExpression, Infinity, true);
    calls.push(...all.filter((call) => call.expression.getText() === callee));
  });
  return calls[0];
}

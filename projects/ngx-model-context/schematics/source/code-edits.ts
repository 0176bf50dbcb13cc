import ts from 'typescript';
import { Insertion, lineEndOf, newLineLike } from './edits';
import { findAll, nameOf, ownProperty } from './syntax';

export const LIBRARY = 'ngx-model-context';

/** How a file spells an export of a module, if it imports it. */
export function importedAs(file: ts.SourceFile, name: string, from: string): string | undefined {
  for (const bindings of bindingsFrom(file, from)) {
    if (ts.isNamespaceImport(bindings)) return `${bindings.name.text}.${name}`;
    const element = bindings.elements.find((each) => nameOf(each.propertyName ?? each) === name);
    if (element) return element.name.text;
  }
  return undefined;
}

/** Imports these names in the file's own style, and tells how the file then spells them. */
export function addImport(
  file: ts.SourceFile,
  names: readonly string[],
  from: string,
): { spelled: string[]; insertions: Insertion[] } {
  const isTaken = (name: string): boolean =>
    file.text.includes(name) && findAll(file, ts.isIdentifier).some(({ text }) => text === name);
  const localName = (name: string): string => (isTaken(name) ? `${name}ForAgents` : name);
  const spelled = names.map((name) => importedAs(file, name, from) ?? localName(name));
  const missing = names
    .filter((name) => !importedAs(file, name, from))
    .map((name) => (isTaken(name) ? `${name} as ${localName(name)}` : name));
  if (!missing.length) return { spelled, insertions: [] };

  const existing = bindingsFrom(file, from).find(ts.isNamedImports);
  if (existing) return { spelled, insertions: [append(existing.elements, file, missing)] };

  const imports = file.statements.filter(ts.isImportDeclaration);
  const isOfPackage = (each: ts.ImportDeclaration): boolean =>
    !nameOf(each.moduleSpecifier)!.startsWith('.');
  const last = (from.startsWith('.') ? undefined : imports.findLast(isOfPackage)) ?? imports.at(-1);
  const { quote, semicolon } = styleOf(file);
  const line = `import { ${missing.join(', ')} } from ${quote}${from}${quote}${semicolon}`;
  const lineEnd = lineEndOf(file.text);
  const insertion = last
    ? { at: endWithComment(last), text: lineEnd + line }
    : { at: file.getStart(), text: line + lineEnd };
  return { spelled, insertions: [insertion] };
}

export function styleOf(file: ts.SourceFile): { quote: string; semicolon: string } {
  const model = file.statements.find(ts.isImportDeclaration);
  return {
    quote: model?.moduleSpecifier.getText()[0] ?? "'",
    semicolon: !model || model.getText().endsWith(';') ? ';' : '',
  };
}

/** Adds to the end of a list, on lines of their own if its last entry has one. */
export function append(
  list: ts.NodeArray<ts.Node>,
  file: ts.SourceFile,
  entries: readonly string[],
): Insertion {
  const last = list.at(-1);
  if (!last) return { at: list.pos, text: entries.join(', ') };
  const hasOwnLine = file.text.slice(last.pos, last.getStart()).includes('\n');
  const gap = hasOwnLine ? newLineLike(file.text, last.getStart()) : ' ';
  return list.hasTrailingComma
    ? { at: endWithComment(list, file), text: entries.map((each) => `${gap}${each},`).join('') }
    : { at: last.end, text: entries.map((each) => `,${gap}${each}`).join('') };
}

/**
 * Adds to the array under a key, or adds the key. Nothing where the object gets that list in another
 * way, as from a spread, since a second key would hide the first.
 */
export function addToList(
  object: ts.ObjectLiteralExpression,
  key: string,
  entries: readonly string[],
): Insertion | undefined {
  const file = object.getSourceFile();
  const property = ownProperty(object, key);
  if (!property) {
    return object.properties.some(ts.isSpreadAssignment)
      ? undefined
      : append(object.properties, file, [`${key}: [${entries.join(', ')}]`]);
  }
  return ts.isPropertyAssignment(property) && ts.isArrayLiteralExpression(property.initializer)
    ? append(property.initializer.elements, file, entries)
    : undefined;
}

function bindingsFrom(file: ts.SourceFile, from: string): ts.NamedImportBindings[] {
  return file.statements
    .filter(ts.isImportDeclaration)
    .filter((each) => nameOf(each.moduleSpecifier) === from && !each.importClause?.isTypeOnly)
    .flatMap(({ importClause }) => importClause?.namedBindings ?? []);
}

/** A comment at the end of a line stays with that line. */
function endWithComment(range: ts.TextRange, file = (range as ts.Node).getSourceFile()): number {
  return ts.getTrailingCommentRanges(file.text, range.end)?.at(-1)?.end ?? range.end;
}

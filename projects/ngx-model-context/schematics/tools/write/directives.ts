import ts from 'typescript';
import { addImport, addToList, importedAs, LIBRARY } from '../../source/code-edits';
import { Edits, Insertion } from '../../source/edits';
import { findAll, ownProperty } from '../../source/syntax';
import { groupBy } from '../app/app';
import { Directive } from '../plan/plan';

const ENTRY_POINTS: Record<Directive, string> = {
  ButtonTool: 'buttons',
  ListTool: 'content',
  TextTool: 'content',
  FormTool: 'forms',
  ReactiveFormTool: 'reactive-forms',
};

/** Adds directives to the `imports` of components and NgModules, and imports each once in a file. */
export class DirectiveImports {
  private readonly wanted = new Map<ts.ObjectLiteralExpression, Set<Directive>>();

  /** Whether its `imports` can be added to. */
  static canAddTo(metadata: ts.ObjectLiteralExpression): boolean {
    return listInsertions(metadata, ['']) !== undefined;
  }

  add(metadata: ts.ObjectLiteralExpression, directives: Iterable<Directive>): void {
    const listed = findAll(
      ownProperty(metadata, 'imports') ?? metadata.getFirstToken()!,
      ts.isIdentifier,
    );
    const isListed = (name: Directive): boolean => {
      const spelled =
        importedAs(metadata.getSourceFile(), name, `${LIBRARY}/${ENTRY_POINTS[name]}`) ??
        importedAs(metadata.getSourceFile(), name, `${LIBRARY}/forms`);
      return listed.some(({ text }) => text === spelled);
    };
    const missing = [...directives].filter((name) => !isListed(name));
    if (missing.length)
      this.wanted.set(metadata, new Set([...(this.wanted.get(metadata) ?? []), ...missing]));
  }

  write(edits: Edits): void {
    for (const [file, all] of groupBy(this.wanted, ([metadata]) => [metadata.getSourceFile()])) {
      const directives = (Object.keys(ENTRY_POINTS) as Directive[]).filter((name) =>
        all.some(([, names]) => names.has(name)),
      );
      const spelling = new Map<Directive, string>();
      for (const [entry, names] of groupBy(directives, (name) => [ENTRY_POINTS[name]])) {
        const { spelled, insertions } = addImport(file, names, `${LIBRARY}/${entry}`);
        names.forEach((name, index) => spelling.set(name, spelled[index]));
        edits.insert(file.fileName, ...insertions);
      }
      for (const [metadata, names] of all) {
        const entries = directives
          .filter((name) => names.has(name))
          .map((name) => spelling.get(name)!);
        edits.insert(file.fileName, ...listInsertions(metadata, entries)!);
      }
    }
  }
}

function listInsertions(
  metadata: ts.ObjectLiteralExpression,
  entries: string[],
): Insertion[] | undefined {
  const insertion = addToList(metadata, 'imports', entries);
  if (insertion) return [insertion];
  const property = ownProperty(metadata, 'imports');
  if (!property) return undefined;
  // `imports: SHARED` becomes `imports: [SHARED, ListTool]`, since Angular flattens them.
  const rest = `, ${entries.join(', ')}]`;
  return ts.isPropertyAssignment(property)
    ? [
        { at: property.initializer.getStart(), text: '[' },
        { at: property.end, text: rest },
      ]
    : [{ at: property.end, text: `: [imports${rest}` }];
}

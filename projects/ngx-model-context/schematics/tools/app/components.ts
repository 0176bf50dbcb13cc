import { CssSelector } from '@angular/compiler';
import { Tree } from '@angular-devkit/schematics';
import { posix } from 'node:path';
import ts from 'typescript';
import { AppSource } from '../../source/app-source';
import { readFile } from '../../source/files';
import { findAll, metadataOf, ownProperty, unwrap } from '../../source/syntax';
import { Values } from '../../source/values';
import { ClassCode } from '../code/class-code';
import { parse, ParsedTemplate, TemplateSource } from '../template/parse';

/** One of the app's components. Where its template cannot be read, that is empty. */
export interface Component extends ParsedTemplate {
  readonly name: string;
  readonly code: ClassCode;
  readonly metadata: ts.ObjectLiteralExpression;
  /** The elements that its selector matches. */
  readonly tags: readonly string[];
  readonly source: TemplateSource;
}

export function findComponents(tree: Tree, { files, values }: AppSource): Component[] {
  const classes = files
    .filter(({ text }) => text.includes('@Component'))
    .flatMap((file) => findAll(file, ts.isClassDeclaration));
  return classes.flatMap((declaration) => {
    const metadata = metadataOf(declaration, 'Component');
    if (!metadata) return [];
    const selector = values.text(values.property(metadata, 'selector')) ?? '';
    const source = templateOf(metadata, tree, values);
    const file = declaration.getSourceFile();
    const unread = { path: file.fileName, fileText: file.text, text: '', offset: metadata.pos };
    const message = 'it is neither one plain string nor a file that exists.';
    return {
      name: declaration.name?.text ?? posix.basename(file.fileName, '.ts'),
      code: ClassCode.of(declaration, values),
      metadata,
      tags: CssSelector.parse(selector).flatMap(({ element, attrs }) =>
        element && !attrs.length ? element.toLowerCase() : [],
      ),
      source: source ?? unread,
      ...(source ? parse(source) : { ...parse(unread), error: { message, at: 0 } }),
    };
  });
}

function templateOf(
  metadata: ts.ObjectLiteralExpression,
  tree: Tree,
  values: Values,
): TemplateSource | undefined {
  const { fileName, text: fileText } = metadata.getSourceFile();
  const url = values.text(values.property(metadata, 'templateUrl'));
  if (url !== undefined) {
    const path = posix.resolve(posix.dirname(fileName), url);
    const text = readFile(tree, path);
    return text === undefined ? undefined : { path, fileText: text, text, offset: 0 };
  }
  const property = ownProperty(metadata, 'template');
  const literal = property && ts.isPropertyAssignment(property) && unwrap(property.initializer);
  if (!literal || !ts.isStringLiteralLike(literal)) return undefined;
  // The literal's own text, with its escapes, so that offsets are the file's.
  const offset = literal.getStart() + 1;
  const text = fileText.slice(offset, literal.end - 1);
  return { path: fileName, fileText, text, offset, quote: fileText[offset - 1] };
}

import { noop, Rule } from '@angular-devkit/schematics';
import { addDependency, ExistingBehavior } from '@schematics/angular/utility';
import { insertImport } from '@schematics/angular/utility/ast-utils';
import { applyToUpdateRecorder } from '@schematics/angular/utility/change';
import { getEOL } from '@schematics/angular/utility/eol';
import ts from 'typescript';
import { Application } from './application';
import { findCall, importedAs, LIBRARY } from './library-calls';
import { PROVIDER } from './provider';

export const POLYFILL = '@w3c/webmcp-polyfill';
export const POLYFILL_RANGE = '^0.2.1';
export const POLYFILL_LOADER = `() => import('${POLYFILL}/auto' as string)`;

const FEATURE = 'withPolyfill';
const REASON = "// `as string` keeps out the polyfill's global types, which clash with Angular's.";

/** Installs the polyfill and hands it to the provider, unless the app already loads one. */
export function addPolyfill(app: Application): Rule {
  return (tree, context) => {
    const existing = findCall(tree, app, FEATURE);
    if (existing) {
      context.logger.info(`${existing.getSourceFile().fileName} already calls ${FEATURE}().`);
      return noop();
    }

    const provider = findCall(tree, app, PROVIDER)!;
    const source = provider.getSourceFile();
    const feature = `${importedAs(source, FEATURE) ?? FEATURE}(${POLYFILL_LOADER}),`;
    const recorder = tree.beginUpdate(source.fileName);
    applyToUpdateRecorder(recorder, [insertImport(source, source.fileName, FEATURE, LIBRARY)]);
    recorder.insertLeft(provider.arguments.pos, asFirstArgument(provider, [REASON, feature]));
    tree.commitUpdate(recorder);
    return addDependency(POLYFILL, POLYFILL_RANGE, { existing: ExistingBehavior.Skip });
  };
}

/** Lays out `lines` one level deeper than the line on which `call` starts. */
function asFirstArgument(call: ts.CallExpression, lines: string[]): string {
  const source = call.getSourceFile();
  const { line } = source.getLineAndCharacterOfPosition(call.getStart());
  const [indent] = /^[ \t]*/.exec(source.text.slice(source.getLineStarts()[line]))!;
  const newLine = getEOL(source.text) + indent;
  const text = lines.map((content) => `${newLine}  ${content}`).join('');
  return call.arguments.length === 0 ? text + newLine : text;
}

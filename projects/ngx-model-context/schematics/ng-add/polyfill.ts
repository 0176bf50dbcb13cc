import { noop, Rule } from '@angular-devkit/schematics';
import { addDependency, ExistingBehavior } from '@schematics/angular/utility';
import ts from 'typescript';
import { AppSource } from '../source/app-source';
import { Application } from '../source/application';
import { addImport, LIBRARY } from '../source/code-edits';
import { Edits, newLineLike } from '../source/edits';
import { findCall } from '../source/root-providers';
import { PROVIDER } from './provider';

export const POLYFILL = '@w3c/webmcp-polyfill';
export const POLYFILL_RANGE = '^0.2.1';
export const POLYFILL_LOADER = `() => import('${POLYFILL}/auto' as string)`;

const FEATURE = 'withPolyfill';
const REASON = "// `as string` keeps out the polyfill's global types, which clash with Angular's.";

/** Installs the polyfill and hands it to the provider, unless the app already loads one. */
export function addPolyfill(app: Application): Rule {
  return (tree, context) => {
    const source = new AppSource(tree, app);
    const existing = findCall(source, FEATURE, LIBRARY);
    if (existing) {
      context.logger.info(`${existing.getSourceFile().fileName} already calls ${FEATURE}().`);
      return noop();
    }

    const provider = findCall(source, PROVIDER, LIBRARY)!;
    const file = provider.getSourceFile();
    const { spelled, insertions } = addImport(file, [FEATURE], LIBRARY);
    const text = asFirstArgument(provider, [REASON, `${spelled[0]}(${POLYFILL_LOADER}),`]);
    const edits = new Edits(tree);
    edits.insert(file.fileName, ...insertions, { at: provider.arguments.pos, text });
    edits.commit();
    return addDependency(POLYFILL, POLYFILL_RANGE, { existing: ExistingBehavior.Skip });
  };
}

/** Lays out `lines` one level deeper than the line on which `call` starts. */
function asFirstArgument(call: ts.CallExpression, lines: string[]): string {
  const newLine = newLineLike(call.getSourceFile().text, call.getStart());
  const text = lines.map((content) => `${newLine}  ${content}`).join('');
  return call.arguments.length === 0 ? text + newLine : text;
}

import { performCompilation, readConfiguration } from '@angular/compiler-cli';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

// Inside the checkout, 'ngx-model-context' resolves through the root package.json, as for a user.
const FOLDER = resolve('dist/doc-samples');

/** Compiles each sample as a module of its own, as strictly as a new Angular app would. */
export function sampleErrors(pages) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const origins = new Map();
  for (const { path, samples } of pages) {
    for (const { code, line } of samples) {
      const file = resolve(FOLDER, `sample-${origins.size}.ts`);
      writeFileSync(file, code);
      origins.set(file, { path, line });
    }
  }

  const { options } = readConfiguration('tsconfig.json', {
    paths: {},
    types: ['jest'],
    noEmit: true,
    moduleDetection: ts.ModuleDetectionKind.Force,
    noPropertyAccessFromIndexSignature: true,
  });
  const { diagnostics } = performCompilation({ rootNames: [...origins.keys()], options });
  return diagnostics.map(({ file, start, messageText }) => {
    const message = ts.flattenDiagnosticMessageText(messageText, '\n');
    if (!file) return message;
    const { path, line } = origins.get(resolve(file.fileName)) ?? { path: file.fileName, line: 1 };
    return `${path}:${line + file.getLineAndCharacterOfPosition(start).line}: ${message}`;
  });
}

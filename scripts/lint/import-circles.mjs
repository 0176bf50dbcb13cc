// Fails on a circle of imports among the library's files, types and lazy imports included.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';

const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
  'tsconfig.source.json',
  {},
  ts.sys,
);
const files = new Set(fileNames);
const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys))
    .map(({ resolvedModule }) => resolvedModule?.resolvedFileName)
    .filter((each) => files.has(each));

const visited = new Set();
function visit(file, path) {
  if (path.includes(file)) {
    const circle = [...path.slice(path.indexOf(file)), file];
    console.error(
      `A circle of imports:\n${circle.map((each) => `  ${relative('.', each)}`).join('\n')}`,
    );
    process.exitCode = 1;
  } else if (!visited.has(file)) {
    visited.add(file);
    for (const next of new Set(importsOf(file))) visit(next, [...path, file]);
  }
}
for (const file of files) visit(file, []);

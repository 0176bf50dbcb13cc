import { expect, test } from '@playwright/test';
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import manifest from '../../package.json' with { type: 'json' };
import { CHECKOUT, run } from './support/run';
import { TARBALL, UNPACKED } from './support/sources';

const BUILT = 'dist/ngx-model-context';

test('publint has no complaint', () => {
  expect(run(CHECKOUT, 'publint', TARBALL, '--strict')).toContain('All good');
});

test('each entry point has the right types', () => {
  const options = ['--profile=esm-only', '--exclude-entrypoints', 'styles.css'];
  expect(run(CHECKOUT, 'attw', TARBALL, ...options)).toContain('ngx-model-context/forms');
});

test("it leaves whole the types that Angular gives the document's modelContext", () => {
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'preserve'];
  expect(run(CHECKOUT, 'tsc', ...options, 'e2e/package/app/global-types.ts')).toBe('');
});

test('it can be published', () => {
  const output = run(UNPACKED, 'npm', 'publish', TARBALL, '--dry-run');
  expect(output).toContain(`+ ${manifest.name}@${manifest.version}`);
});

test('it holds the built library, the manual, the skill and the licence, and nothing else', () => {
  const files = readdirSync(UNPACKED, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(UNPACKED, join(entry.parentPath, entry.name)));
  const built =
    /^(fesm2022\/[\w-]+\.mjs(\.map)?|types\/[\w-]+\.d\.ts|schematics\/((ng-add|tools)\/)?[\w-]+\.js(on)?)$/;
  expect(files.filter((file) => !built.test(relative(BUILT, file))).sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    `${BUILT}/forms/entry.mjs`,
    `${BUILT}/styles.css`,
    ...globSync('docs/*.md', { cwd: CHECKOUT }).sort(),
    'package.json',
    'skills/ngx-model-context/SKILL.md',
  ]);
});

test('its manifest exports each entry point that was built, and declares what they import', () => {
  const built = JSON.parse(readFileSync(join(CHECKOUT, BUILT, 'package.json'), 'utf8'));
  const { './package.json': own, ...entryPoints } = built.exports;
  entryPoints['./forms'].default = './forms/entry.mjs';
  const fromRoot = JSON.stringify(entryPoints).replaceAll(':"./', `:"./${BUILT}/`);
  expect(manifest.exports).toMatchObject(JSON.parse(fromRoot));

  const imported = globSync(join(UNPACKED, BUILT, '{fesm2022/*.mjs,types/*.d.ts}'))
    .flatMap((file) => ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles)
    .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)![0]);
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  expect(['.', manifest.name, ...declared]).toEqual(expect.arrayContaining([...new Set(imported)]));
});

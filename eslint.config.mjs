import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { doingDoor } from './scripts/lint/doing-door-rule.mjs';
import { folderOrder } from './scripts/lint/folder-order-rule.mjs';
import { seeingDoor } from './scripts/lint/seeing-door-rule.mjs';

const library = 'projects/ngx-model-context';
const tests = ['**/*.spec.ts', '**/*.type-test.ts', '**/spec-support/**', 'e2e/**', 'bench/**'];

const privateAngular = [
  'ImportDeclaration[source.value=/^@angular/] > ImportSpecifier[imported.name=/^ɵ/]',
  'MemberExpression[property.name=/^ɵ/]',
].map((selector) => ({ selector, message: 'Use public Angular API only.' }));

const modelContext = [
  "MemberExpression[property.name='modelContext']",
  "Property[key.name='modelContext']",
  "Literal[value='modelContext']",
].map((selector) => ({ selector, message: 'Only host/ touches document.modelContext.' }));

const wrapsTraffic = {
  selector:
    "CallExpression[callee.name='wrap']:matches([arguments.0.name='window'], [arguments.0.name='globalThis'], [arguments.1.value=/^(fetch|open|send|(set|clear)(Timeout|Interval))$/])",
  message: 'Only internal/outcome wraps requests and timers. Use a CallRecord.',
};

/** Forbids the files under `folder` to import, statically or not, what matches `forbidden`. */
function layer(folder, forbidden, { touchesHost = false, recordsCalls = false } = {}) {
  const pattern = new RegExp(forbidden.join('|'));
  const imports = {
    selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=${String(pattern).replaceAll('\\/', '\\x2f')}]`,
    message: 'Imports point one way: entry points -> core; service -> registry -> calls, host.',
  };
  return {
    files: [`${library}/${folder}/**/*.ts`],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        imports,
        ...privateAngular,
        ...(touchesHost ? [] : modelContext),
        ...(recordsCalls ? [] : [wrapsTraffic]),
      ],
    },
  };
}

/**
 * Holds a folder of `internal/forms/` to the folders that it may import. From those in `typesOnly` a
 * value would pull code into an earlier download than its own.
 */
function formsLayer(folder, { forbidden = [], typesOnly = [], loads }) {
  const message = 'Imports point one way: calls -> fill -> plan -> survey -> controls -> models.';
  const folders = (names) => `^\\..*\\b(${names.join('|')})(/|$)`;
  const later = {
    first: 'ngx-model-context/internal/(util|see|kits|act|outcome|spellings)',
    toList: '@angular/forms|ngx-model-context/internal/(see/reading|act|outcome|spellings)',
    toCall: '@angular/forms',
  }[loads];
  const patterns = [
    forbidden.length && { regex: folders(forbidden), message },
    {
      regex: [`^(${later})`, ...(typesOnly.length ? [folders(typesOnly)] : [])].join('|'),
      allowTypeImports: true,
      message: 'Code loads in three steps. From another step, import only types.',
    },
  ];
  return {
    files: [`${library}/internal/forms/${folder}.ts`],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] },
  };
}

const forCalls = ['calls', 'fill', 'plan'];
const engine = ['survey', 'layout', 'journal', ...forCalls];
const sideEntries = [
  'forms',
  'reactive-forms',
  'buttons',
  'content',
  'router',
  'devtools',
  'testing',
];
const sideEntry = `^ngx-model-context/(${sideEntries.join('|')})`;
const acrossEntries = `\\.\\./(src|internal|${sideEntries.join('|')})/`;
const coreRoot = ['^\\.\\./(?!app$)[^/]+$', '^ngx-model-context$'];

export default defineConfig(
  {
    ignores: [
      'dist',
      '.angular',
      'test-results',
      'e2e/kits/app/.angular',
      'e2e/kits/app/src/generated',
    ],
  },
  js.configs.recommended,
  { files: ['**/*.{mjs,cjs,js}'], rules: { 'no-undef': 'off' } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended, angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      'no-restricted-syntax': ['error', ...privateAngular],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['projects/**/*.ts', 'demo-app/**/*.ts'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  {
    files: ['demo-app/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['**/projects/**', 'ngx-model-context/internal'] },
      ],
    },
  },
  {
    files: [`${library}/**/*.ts`],
    // The inspector and the test kit's host act on their own elements alone.
    ignores: [...tests, `${library}/{internal/act,devtools,testing}/**`],
    plugins: { doing: { rules: { door: doingDoor } } },
    rules: { 'doing/door': 'error' },
  },
  {
    files: [`${library}/**/*.ts`],
    // The generator reads templates, and no page.
    ignores: [...tests, `${library}/{internal/see,schematics}/**`],
    plugins: { seeing: { rules: { door: seeingDoor } } },
    rules: { 'seeing/door': 'error' },
  },
  {
    files: [`${library}/internal/**/*.ts`],
    ignores: tests,
    plugins: { folders: { rules: { order: folderOrder } } },
    rules: { 'folders/order': 'error' },
  },
  ...sideEntries.map((entry) => layer(entry, [sideEntry, acrossEntries])),
  layer('forms', ['^ngx-model-context/(?!internal|reactive-forms)\\w', acrossEntries]),
  formsLayer('api/*', { typesOnly: ['controls', 'models', ...engine], loads: 'first' }),
  formsLayer('models/**/*', { forbidden: engine, loads: 'toList' }),
  formsLayer('controls/**/*', { forbidden: engine, loads: 'toList' }),
  formsLayer('{*,journal/*,layout/*}', { typesOnly: forCalls, loads: 'toList' }),
  formsLayer('survey/*', { forbidden: forCalls, loads: 'toList' }),
  formsLayer('plan/*', { forbidden: ['controls', 'fill', 'calls'], loads: 'toCall' }),
  formsLayer('fill/*', { forbidden: ['calls', 'form-view'], loads: 'toCall' }),
  formsLayer('calls/*', { loads: 'toCall' }),
  layer('internal', [sideEntry, acrossEntries]),
  layer('internal/outcome', [sideEntry, acrossEntries], { recordsCalls: true }),
  layer('internal/host', ['^ngx-model-context', acrossEntries], { touchesHost: true }),
  layer('src', [sideEntry, acrossEntries]),
  layer('src/registry', [sideEntry, acrossEntries, ...coreRoot]),
  layer('src/calls', [sideEntry, acrossEntries, ...coreRoot, '/(registry|host)/']),
  layer('src/calls/*', [
    sideEntry,
    acrossEntries,
    '^\\.\\./\\.\\./(?!app$)[^/]+$',
    '/(registry|host)/',
  ]),
  layer('src/host', [sideEntry, acrossEntries, ...coreRoot, '/(registry|calls)/'], {
    touchesHost: true,
  }),
);

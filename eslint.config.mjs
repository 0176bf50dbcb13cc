import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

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

/** Forbids the files under `folder` to import, statically or not, what matches `forbidden`. */
function layer(folder, forbidden, { touchesHost = false } = {}) {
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
      ],
    },
  };
}

/**
 * Holds a folder of `forms/` to the folders that it may import. From those in `typesOnly` a value
 * would pull lazy code into every visitor's download, or eager code into a chunk of its own.
 */
function formsLayer(folder, { forbidden = [], typesOnly = [], isLazy = true }) {
  const message = 'Imports point one way: submit -> fill -> plan -> survey -> controls -> models.';
  const folders = (names) => `^\\..*/(${names.join('|')})(/|$)`;
  const patterns = [
    forbidden.length && { regex: folders(forbidden), message },
    typesOnly.length && {
      regex: folders(typesOnly) + (isLazy ? '|^@angular/forms' : ''),
      allowTypeImports: true,
      message: 'A folder is eager or lazy. Across that line, import only types.',
    },
  ];
  return {
    files: [`${library}/forms/${folder}.ts`],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] },
  };
}

const lazyForms = ['controls', 'engine', 'signal', 'plain-field'];
const eagerForms = ['api', 'reactive'];
const sideEntries = ['forms', 'buttons', 'router', 'devtools', 'testing'];
const sideEntry = `^ngx-model-context/(${sideEntries.join('|')})`;
const acrossEntries = `\\.\\./(src|internal|${sideEntries.join('|')})/`;
const coreRoot = ['^\\.\\./[^/]+$', '^ngx-model-context$'];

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
  ...sideEntries.map((entry) => layer(entry, [sideEntry, acrossEntries])),
  formsLayer('api/*', { typesOnly: lazyForms, isLazy: false }),
  formsLayer('models/**/*', { forbidden: ['controls', 'engine'], typesOnly: eagerForms }),
  formsLayer('models/reactive/*', {
    forbidden: ['controls', 'engine'],
    typesOnly: lazyForms,
    isLazy: false,
  }),
  formsLayer('controls/**/*', { forbidden: ['engine'], typesOnly: eagerForms }),
  formsLayer('engine/**/*', { forbidden: ['kits'], typesOnly: eagerForms }),
  formsLayer('engine/survey/*', {
    forbidden: ['kits', 'plan', 'fill', 'submit', 'user', 'form-\\w+(?<!model)'],
    typesOnly: eagerForms,
  }),
  formsLayer('engine/plan/*', {
    forbidden: ['controls', 'fill', 'submit', 'user'],
    typesOnly: eagerForms,
  }),
  formsLayer('engine/fill/*', {
    forbidden: ['kits', 'submit', 'user', 'form-view'],
    typesOnly: eagerForms,
  }),
  layer('internal', ['^ngx-model-context', acrossEntries]),
  layer('internal/host', ['^ngx-model-context', acrossEntries], { touchesHost: true }),
  layer('src', [sideEntry, acrossEntries]),
  layer('src/registry', [sideEntry, acrossEntries, ...coreRoot]),
  layer('src/calls', [sideEntry, acrossEntries, ...coreRoot, '/(registry|host)/']),
  layer('src/calls/*', [sideEntry, acrossEntries, '^\\.\\./\\.\\./[^/]+$', '/(registry|host)/']),
  layer('src/host', [sideEntry, acrossEntries, ...coreRoot, '/(registry|calls)/'], {
    touchesHost: true,
  }),
);

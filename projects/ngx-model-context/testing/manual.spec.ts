import { readFileSync } from 'node:fs';
import { ModuleKind, ScriptTarget, transpile } from 'typescript';

// The samples of the manual are specs, so they are run as they stand.
const page = readFileSync('docs/testing.md', 'utf8');
const samples = [...page.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code);
const options = {
  module: ModuleKind.CommonJS,
  target: ScriptTarget.ES2022,
  experimentalDecorators: true,
};

describe('docs/testing.md', () => {
  for (const code of samples)
    new Function('require', 'exports', transpile(code, options))(require, {});
});

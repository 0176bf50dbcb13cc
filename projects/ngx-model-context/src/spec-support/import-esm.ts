import { execFileSync } from 'node:child_process';

/** Loads a package that ships only as ES modules, which Jest's CommonJS runtime cannot require. */
export function importEsm<T>(name: string): T {
  const esbuild = require.resolve('esbuild/bin/esbuild');
  const code = execFileSync(esbuild, [name, '--bundle', '--format=cjs'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const module = { exports: {} as T };
  new Function('module', code)(module);
  return module.exports;
}

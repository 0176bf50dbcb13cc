import { readFileSync } from 'node:fs';

/** The version of Angular that the library is installed beside. */
export function angularVersion(): string {
  return JSON.parse(readFileSync(require.resolve('@angular/core/package.json'), 'utf8')).version;
}

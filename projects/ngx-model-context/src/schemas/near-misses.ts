import type { Issue, SchemaObject } from 'ngx-model-context/internal';
import { propertyPaths, whereKeyGoes } from 'ngx-model-context/internal/spellings';
import { parts, unions } from './keywords';

/** One slip in a shorter name often makes another word: "page" and "age". */
const MIN_LENGTH_FOR_TYPOS = 5;

/**
 * Prepares the search for unknown top-level keys that were meant for a parameter that was not sent, or
 * for a place further in. Such a call would otherwise run with that parameter's default.
 */
export function nearMissFinder(linked: SchemaObject): (input: object) => Issue[] {
  const all = alternatives(linked);
  const opensUp = (part: SchemaObject): unknown =>
    part.additionalProperties || part['unevaluatedProperties'];
  if (all.some(opensUp)) return () => [];
  const names = new Set(all.flatMap((part) => Object.keys(part.properties ?? {})));
  const patterns = all.flatMap((part) => Object.keys(part.patternProperties ?? {}));
  let paths: string[][] | undefined;

  return (input) => {
    const issues: Issue[] = [];
    for (const key of Object.keys(input)) {
      if (names.has(key) || patterns.some((pattern) => new RegExp(pattern, 'u').test(key)))
        continue;
      const sent = lettersOf(key);
      const meant = [...names].find(
        (name) => !Object.hasOwn(input, name) && isNear(sent, lettersOf(name)),
      );
      paths ??= propertyPaths(linked, (each) =>
        typeof each === 'object' ? alternatives(each) : [],
      );
      const message = meant
        ? `is not a parameter: send it as "${meant}"`
        : whereKeyGoes(key, Reflect.get(input, key), paths);
      if (message) issues.push({ path: key, message });
    }
    return issues;
  };
}

function alternatives(schema: SchemaObject): SchemaObject[] {
  return parts(schema).flatMap((part) => {
    const branches = [...unions(part).flat(), part.then, part.else];
    return [
      part,
      ...branches.flatMap((each) => (typeof each === 'object' ? alternatives(each) : [])),
    ];
  });
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_.-]/g, '');
}

/** Equal, or apart by one letter that is added, dropped, changed or swapped with the next. */
function isNear(sent: string, name: string): boolean {
  if (sent === name) return true;
  if (name.length < MIN_LENGTH_FOR_TYPOS) return false;
  let at = 0;
  while (sent[at] === name[at]) at++;
  const [a, b] = [sent.slice(at), name.slice(at)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1);
}

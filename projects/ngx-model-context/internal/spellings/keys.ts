import type { Schema } from 'ngx-model-context/internal';

const WRAPPERS = ['arguments', 'args', 'input', 'parameters'];

/** Where an unknown key's value belongs, if an object of the schema has a place for it. */
export function whereKeyGoes(
  key: string,
  value: unknown,
  paths: readonly string[][],
): string | undefined {
  const inner = Object.keys(Object(value));
  if (
    WRAPPERS.includes(key) &&
    typeof value === 'object' &&
    paths.some(([name]) => inner.includes(name))
  ) {
    return 'wraps the input: send what it holds at the top level';
  }
  const places = paths.filter(
    (path) => path.length > 1 && [path.at(-1), path.join('.')].includes(key),
  );
  const spell = (path: string[]): string =>
    path.reduceRight((held, name) => `{ "${name}": ${held} }`, '…');
  return places.length
    ? `belongs inside an object: send ${places.map(spell).join(' or ')}`
    : undefined;
}

/** The paths of a schema's properties. `partsOf` gives the schemas that one includes. */
export function propertyPaths(
  schema: Schema,
  partsOf: (schema: Schema) => readonly Schema[] = (each) => [each],
  depth = 4,
): string[][] {
  if (!depth) return [];
  return partsOf(schema)
    .flatMap((part) => (typeof part === 'object' ? Object.entries(part.properties ?? {}) : []))
    .flatMap(([key, child]) => [
      [key],
      ...propertyPaths(child, partsOf, depth - 1).map((path) => [key, ...path]),
    ]);
}

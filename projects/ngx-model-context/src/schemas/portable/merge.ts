import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { omit } from 'ngx-model-context/internal/util';

/** One schema with its `allOf` merged in. Of two values for one keyword, the outer stands. */
export function mergeAll(schema: Schema): SchemaObject {
  if (typeof schema === 'boolean') return {};
  return [...(schema.allOf ?? []).map(mergeAll), omit(schema, 'allOf') as SchemaObject].reduce(
    (merged: SchemaObject, part) => {
      const result = { ...merged, ...part };
      if (merged.required && part.required) {
        result.required = [...new Set([...merged.required, ...part.required])];
      }
      if (merged.properties && part.properties) {
        result.properties = joinProperties([merged, part], 'allOf');
      }
      return result;
    },
  );
}

/** The alternatives that a schema allows, each with what they share, and each of one type. */
export function branchesOf(schema: Schema): SchemaObject[] {
  const whole = mergeAll(schema);
  const shared: SchemaObject = omit(whole, 'anyOf', 'oneOf');
  const union = whole.anyOf ?? whole.oneOf;
  const values = 'const' in shared ? [shared.const] : shared.enum;
  if (union && !values) {
    const allowed = union.filter((branch) => branch !== false);
    return allowed.flatMap((branch) => branchesOf({ allOf: [shared, branch] }));
  }
  if (!values) {
    return shared.type ? [shared.type].flat().map((type) => ({ ...shared, type })) : [shared];
  }
  const titles = new Map(union?.map(mergeAll).map((each) => [each.const, each.title]));
  return values.map((value) => ({
    ...shared,
    type: shared.type === 'integer' ? 'integer' : typeOf(value),
    const: value,
    title: titles.get(value) ?? (values.length > 1 ? undefined : shared.title),
  }));
}

/** One object that has the properties of all the branches, and requires what they all require. */
export function flattenUnion(branches: SchemaObject[]): SchemaObject {
  const [first] = branches;
  const required = first.required?.filter((key) =>
    branches.every((each) => each.required?.includes(key)),
  );
  return { type: 'object', properties: joinProperties(branches, 'anyOf'), required };
}

function joinProperties(
  objects: SchemaObject[],
  keyword: 'allOf' | 'anyOf',
): Record<string, Schema> {
  const byKey = new Map<string, Set<Schema>>();
  for (const [key, schema] of objects.flatMap((each) => Object.entries(each.properties ?? {}))) {
    byKey.set(key, (byKey.get(key) ?? new Set<Schema>()).add(schema));
  }
  return Object.fromEntries(
    [...byKey].map(([key, [...all]]) => [key, all.length > 1 ? { [keyword]: all } : all[0]]),
  );
}

function typeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

import { followRef } from 'ngx-model-context/internal/util';

/** The keywords that the inspector reads. Any script can register a tool, so none is trusted. */
export interface Schema {
  readonly [keyword: string]: unknown;
}

/** Recursive schemas are followed this deep. */
export const MAX_DEPTH = 6;

export function asSchema(value: unknown): Schema {
  return value && typeof value === 'object' ? (value as Schema) : {};
}

export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function branchesOf(schema: Schema): Schema[] {
  return asList(schema['anyOf'] ?? schema['oneOf']).map(asSchema);
}

/** One schema with its local `$ref`, its `allOf` and its first branch that is not `null` merged in. */
export function flatten(value: unknown, root: Schema, depth = 0): Schema {
  const schema = asSchema(value);
  if (depth > MAX_DEPTH) return schema;
  const branch = branchesOf(schema).find(({ type }) => type !== 'null');
  return [followRef(schema['$ref'], root), ...asList(schema['allOf']), branch]
    .filter(Boolean)
    .map((part) => flatten(part, root, depth + 1))
    .concat(schema)
    .reduce((merged, part) => ({
      ...merged,
      ...part,
      properties: { ...asSchema(merged['properties']), ...asSchema(part['properties']) },
      required: [...asList(merged['required']), ...asList(part['required'])],
    }));
}

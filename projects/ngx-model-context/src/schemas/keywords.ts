import type { Schema, SchemaObject } from 'ngx-model-context/internal';

// Questions to a linked schema, in which every `$ref` has become an `allOf`.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function jsonType(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

/** The schema and all that it includes without condition. */
export function parts(schema: Schema): SchemaObject[] {
  return typeof schema === 'boolean' ? [] : [schema, ...(schema.allOf ?? []).flatMap(parts)];
}

/** The schema's own lists of alternatives. */
export function unions({ anyOf, oneOf }: SchemaObject): Schema[][] {
  return [anyOf, oneOf].filter((branches) => branches !== undefined);
}

/** Whether some value of this JSON type could fit. */
export function admits(schema: Schema, type: string): boolean {
  if (typeof schema === 'boolean') return schema;
  const isType = (name: string): boolean => (name === 'integer' ? 'number' : name) === type;
  return (
    (schema.type === undefined || [schema.type].flat().some(isType)) &&
    (ownValues(schema)?.some((value) => jsonType(value) === type) ?? true) &&
    (schema.allOf ?? []).every((part) => admits(part, type)) &&
    unions(schema).every((branches) => branches.some((branch) => admits(branch, type)))
  );
}

/** Whether the schema admits this JSON type and says so, which `{ maximum: 5 }` does for none. */
export function asksFor(schema: Schema, type: string): boolean {
  const names = (part: SchemaObject): boolean =>
    (part.type ?? ownValues(part)) !== undefined ||
    unions(part).some((branches) => branches.some((branch) => asksFor(branch, type)));
  return admits(schema, type) && parts(schema).some(names);
}

/** The values that `const` or `enum` allow. */
export function ownValues(schema: SchemaObject): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

/** Every value that the schema names, with its title where it has one. A value may recur. */
export function options(schema: Schema): { value: unknown; title?: string }[] {
  return parts(schema).flatMap((part) => {
    const values = ownValues(part) ?? [];
    const title = values.length === 1 ? part.title : undefined;
    return [...values.map((value) => ({ value, title })), ...unions(part).flat().flatMap(options)];
  });
}

/** The schemas that one part gives to a property or an item. */
export function childSchemas(part: SchemaObject, key: string | number): Schema[] {
  if (typeof key === 'number') {
    const item = part.prefixItems?.[key] ?? part.items;
    return item === undefined ? [] : [item];
  }
  const { properties = {}, patternProperties = {}, additionalProperties } = part;
  const found = Object.entries(patternProperties)
    .filter(([pattern]) => new RegExp(pattern, 'u').test(key))
    .map(([, schema]) => schema);
  if (Object.hasOwn(properties, key)) found.push(properties[key]);
  return found.length || additionalProperties === undefined ? found : [additionalProperties];
}

/** An object's properties or an array's items. Other values have none. */
export function childrenOf(value: unknown): [key: string | number, child: unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isRecord(value) ? Object.entries(value) : [];
}

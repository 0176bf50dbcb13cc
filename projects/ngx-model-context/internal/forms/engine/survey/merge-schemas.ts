import type { SchemaObject } from 'ngx-model-context/internal';
import { choiceSchema } from './choice-type';

/** One schema for all of a list's rows, which is no stricter than any of theirs. */
export function mergeSchemas(all: readonly (SchemaObject | undefined)[]): SchemaObject | undefined {
  const distinct = new Map(all.map((schema) => [JSON.stringify(schema), schema]));
  const schemas = [...distinct.values()].filter((schema) => schema !== undefined);
  if (schemas.length < 2) return schemas[0];

  const [first] = schemas;
  const isShared = (keyword: string): boolean =>
    schemas.every((schema) => JSON.stringify(schema[keyword]) === JSON.stringify(first[keyword]));
  // Labels such as "Guest 2" differ by row. The first one does for all.
  const merged: SchemaObject = Object.fromEntries(
    Object.entries(first).filter(([keyword]) => keyword === 'description' || isShared(keyword)),
  );

  if (schemas.every((schema) => schema.properties)) {
    const keys = new Set(schemas.flatMap((schema) => Object.keys(schema.properties!)));
    const mergeKey = (key: string): SchemaObject =>
      mergeSchemas(schemas.map((schema) => schema.properties![key] as SchemaObject))!;
    merged.properties = Object.fromEntries([...keys].map((key) => [key, mergeKey(key)]));
  }
  if (schemas.every((schema) => schema.items)) {
    merged.items = mergeSchemas(schemas.map((schema) => schema.items as SchemaObject));
  }
  if (schemas.every((schema) => schema.anyOf)) {
    const branches = schemas.flatMap((schema) => schema.anyOf as SchemaObject[]);
    const titles = new Map(branches.map((branch) => [branch.const as string, branch.title ?? '']));
    Object.assign(merged, choiceSchema([...titles].map(([key, title]) => ({ key, title }))));
  }
  // In the first row's order, so that the same schema is the same text.
  const order = [...new Set([...Object.keys(first), ...Object.keys(merged)])];
  return Object.fromEntries(order.filter((key) => key in merged).map((key) => [key, merged[key]]));
}

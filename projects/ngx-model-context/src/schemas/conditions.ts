import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { Check } from 'typebox/schema';
import { admits, isRecord, jsonType, options, parts } from './keywords';

// Which of a schema's conditional parts speak of a given value.

/** The `then` or `else`, and the `dependentSchemas`, that apply. */
export function consequences(part: SchemaObject, value: unknown): Schema[] {
  const chosen = part.if === undefined ? undefined : Check(part.if, value) ? part.then : part.else;
  const dependent = Object.entries(part.dependentSchemas ?? {})
    .filter(([key]) => isRecord(value) && Object.hasOwn(value, key))
    .map(([, schema]) => schema);
  return chosen === undefined ? dependent : [chosen, ...dependent];
}

/** The keys that an object must have, given those that it has. */
export function requiredKeys(part: SchemaObject, value: object): string[] {
  const dependent = Object.entries((part['dependentRequired'] ?? {}) as Record<string, string[]>)
    .filter(([key]) => Object.hasOwn(value, key))
    .flatMap(([, keys]) => keys);
  return [...(part.required ?? []), ...dependent];
}

/** The one alternative that the value was meant for, by its type or else by a tag property. */
export function intendedBranch(branches: Schema[], value: unknown): Schema | undefined {
  let likely = branches.filter((branch) => admits(branch, jsonType(value)));
  if (likely.length > 1 && isRecord(value)) {
    likely = likely.filter((branch) =>
      tags(branch).every(([key, tag]) => !Object.hasOwn(value, key) || value[key] === tag),
    );
  }
  return likely.length === 1 ? likely[0] : undefined;
}

/** The properties that allow a single value. */
export function tags(schema: Schema): [key: string, tag: unknown][] {
  return parts(schema)
    .flatMap((part) => Object.entries(part.properties ?? {}))
    .map(([key, property]) => [key, options(property)] as const)
    .filter(([, named]) => named.length === 1)
    .map(([key, named]) => [key, named[0].value]);
}

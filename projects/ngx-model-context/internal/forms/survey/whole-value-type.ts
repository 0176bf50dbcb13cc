import type { SchemaObject } from 'ngx-model-context/internal';
import { isPlainObject } from 'ngx-model-context/internal/util';
import { declaredKeywords } from './constraints';
import { type Declared, declaredChild, declaredRow } from './declared';
import type { ValueType } from './value-type';

const MAX_DEPTH = 8;

/**
 * An array or object that one custom control edits. An object may hold keys that the user cannot
 * reach, such as an id, so only declared keys are offered, read and written.
 */
export function wholeValueType(sample: unknown, declared: Declared): ValueType | undefined {
  const shape = shapeOf(sample, declared, 0);
  if (!shape) return undefined;
  const schema = Array.isArray(sample) ? { ...shape, uniqueItems: true } : shape;
  return {
    schema,
    shape: schema,
    isNullable: declared.isNullable,
    toModel: (json, current) =>
      isPlainObject(json) && isPlainObject(current) ? { ...current, ...json } : json,
    toJson: (value) => pick(value, shape),
  };
}

function shapeOf(sample: unknown, declared: Declared, depth: number): SchemaObject | undefined {
  const { type = Array.isArray(sample) ? 'array' : typeof sample, properties } = declared.schema;
  if (depth > MAX_DEPTH) return undefined;
  if (type === 'array') {
    const items = shapeOf((sample as unknown[] | null)?.[0], declaredRow(declared), depth + 1);
    return items && { type, items };
  }
  if (properties) {
    const known = Object.keys(properties)
      .map((key) => [key, shapeOf(undefined, declaredChild(declared, key), depth + 1)])
      .filter(([, shape]) => shape);
    return { type: 'object', properties: Object.fromEntries(known), additionalProperties: false };
  }
  if (type === 'object' || type === 'undefined') return undefined;
  return {
    ...declaredKeywords(declared),
    type,
    ...(declared.schema.enum && { enum: declared.schema.enum }),
  };
}

function pick(value: unknown, { items, properties }: SchemaObject): unknown {
  if (items && Array.isArray(value)) return value.map((item) => pick(item, items as SchemaObject));
  if (!properties || !isPlainObject(value)) return Object(value) === value ? undefined : value;
  return Object.fromEntries(
    Object.entries(properties).map(([key, shape]) => [
      key,
      pick(value[key], shape as SchemaObject),
    ]),
  );
}

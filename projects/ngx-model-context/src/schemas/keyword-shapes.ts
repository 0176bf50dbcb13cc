import type { Schema, SchemaObject } from 'ngx-model-context/internal';
import { isRecord } from './keywords';

const words = (text: string): string[] => text.split(' ');

const ONE_SCHEMA = words(
  'additionalItems additionalProperties contains else if items not propertyNames then unevaluatedItems unevaluatedProperties',
);
const SCHEMA_LISTS = words('allOf anyOf oneOf prefixItems');
const SCHEMA_MAPS = words('$defs definitions dependentSchemas patternProperties properties');
const NUMBERS = words(
  'exclusiveMaximum exclusiveMinimum maxContains maximum maxItems maxLength maxProperties minContains minimum minItems minLength minProperties',
);
const TYPES = words('array boolean integer null number object string');

const isSchema = (value: unknown): value is Schema => typeof value === 'boolean' || isRecord(value);
const isString = (value: unknown): value is string => typeof value === 'string';
const isListOf = (test: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(test);

type Shape = readonly [wanted: string, test: (value: unknown) => boolean];
const each = (keywords: string[], ...shape: Shape): [string, Shape][] =>
  keywords.map((keyword) => [keyword, shape]);

// The validator skips a keyword of the wrong shape, which would let any input through.
const SHAPES = new Map([
  ...each(ONE_SCHEMA, 'a schema', isSchema),
  ...each(SCHEMA_LISTS, 'an array of schemas', isListOf(isSchema)),
  ...each(SCHEMA_MAPS, 'an object of schemas', isRecord),
  ...each(NUMBERS, 'a number', (value) => typeof value === 'number'),
  ...each(words('$anchor $dynamicRef $id $ref format pattern'), 'a string', isString),
  ...each(['enum'], 'an array', Array.isArray),
  ...each(['required'], 'an array of property names', isListOf(isString)),
  ...each(['multipleOf'], 'a number above 0', (value) => typeof value === 'number' && value > 0),
  ...each(
    ['dependentRequired'],
    'an object of arrays of property names',
    (value) => isRecord(value) && Object.values(value).every(isListOf(isString)),
  ),
  ...each(['uniqueItems'], 'true or false', (value) => typeof value === 'boolean'),
  ...each(['type'], `among ${TYPES.join(', ')}`, (value) =>
    [value].flat().every((type) => TYPES.includes(type as string)),
  ),
]);

/** Throws if one of the schema's own keywords has the wrong shape. */
export function assertKeywordShapes(schema: SchemaObject, pointer: string): void {
  if (!isRecord(schema))
    throw new Error(`${pointer} must be a schema, such as { type: 'string' }.`);
  for (const [keyword, value] of Object.entries(schema)) {
    const [wanted, test] = SHAPES.get(keyword) ?? [];
    if (test && !test(value)) throw new Error(`${pointer}/${keyword} must be ${wanted}.`);
  }
}

/** The validator takes an inherited member, other than `constructor`, for a property that was sent. */
export function assertPropertyNames({ properties = {}, required = [] }: SchemaObject): void {
  const name = [...Object.keys(properties), ...required].find(
    (key) => key in {} && key !== 'constructor',
  );
  if (name) throw new Error(`every object inherits "${name}". Give that property another name.`);
}

/** The schemas directly inside a schema, each with its place. */
export function subschemas(schema: SchemaObject): [place: string, schema: Schema][] {
  return Object.entries(schema).flatMap(([keyword, value]): [string, Schema][] => {
    if (ONE_SCHEMA.includes(keyword)) return [[keyword, value as Schema]];
    if (!SCHEMA_LISTS.includes(keyword) && !SCHEMA_MAPS.includes(keyword)) return [];
    return Object.entries(value as object).map(([key, child]) => [`${keyword}/${key}`, child]);
  });
}

import { asList, asSchema, flatten, MAX_DEPTH, type Schema } from './flatten';
import { exampleText } from './example-text';

const MAX_ITEMS = 20;

/** An input to start from: the required parameters, or else the first, with values that fit. */
export function exampleOf(root: Schema): unknown {
  /** `nth` varies the value, so that the items of a list differ. */
  const example = (value: unknown, depth: number, nth: number): unknown => {
    const schema = flatten(value, root);
    const given = [schema['enum'], schema['examples']].map(asList).find((list) => list.length);
    if (!nth && schema['default'] !== undefined) return schema['default'];
    if (given) return given[nth % given.length];
    if ('const' in schema) return schema['const'];
    if (depth > MAX_DEPTH) return null;

    const properties = asSchema(schema['properties']);
    const declared = [schema['type']].flat().find((type) => type !== 'null') ?? schema['type'];
    switch (declared ?? (!depth || Object.keys(properties).length ? 'object' : 'string')) {
      case 'object': {
        const required = asList(schema['required']).filter((name) => typeof name === 'string');
        const names = required.length || depth > 2 ? required : Object.keys(properties).slice(0, 1);
        return Object.fromEntries(
          names.map((name) => [name, example(properties[name], depth + 1, nth)]),
        );
      }
      case 'array': {
        const { minItems = 0, maxItems = MAX_ITEMS } = numbersOf(schema);
        const tuple = asList(schema['prefixItems']);
        const wanted = Math.max(minItems, tuple.length, depth > 2 ? 0 : 1);
        return Array.from({ length: Math.min(wanted, maxItems, MAX_ITEMS) }, (_, index) =>
          example(tuple[index] ?? schema['items'], depth + 1, index),
        );
      }
      case 'integer':
        return exampleNumber({ multipleOf: 1, ...numbersOf(schema) }, nth);
      case 'number':
        return exampleNumber(numbersOf(schema), nth);
      case 'boolean':
        return nth === 0;
      case 'null':
        return null;
      default:
        return exampleText(schema, numbersOf(schema), nth);
    }
  };
  return example(root, 0, 0);
}

type Numbers = Partial<Record<string, number>>;

function numbersOf(schema: Schema): Numbers {
  return Object.fromEntries(
    Object.entries(schema).filter(
      (entry): entry is [string, number] => typeof entry[1] === 'number',
    ),
  );
}

function exampleNumber(limits: Numbers, nth: number): number {
  const { minimum = -Infinity, maximum = Infinity, multipleOf } = limits;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = limits;
  const low = Math.max(minimum, exclusiveMinimum);
  const high = Math.min(maximum, exclusiveMaximum);
  const step = multipleOf || 1;
  const near = Math.ceil(Math.min(Math.max(1, low), high) / step) + nth;
  const fitting = [near, near + 1, near - 1]
    .map((steps) => steps * step)
    .find((n) => n >= low && n <= high && n !== exclusiveMinimum && n !== exclusiveMaximum);
  return fitting ?? (low + high) / 2;
}

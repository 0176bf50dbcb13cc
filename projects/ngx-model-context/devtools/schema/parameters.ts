import { asList, asSchema, branchesOf, flatten, MAX_DEPTH, type Schema } from './flatten';

export interface Parameter {
  /** Such as `address.city` or `extras[].item`. */
  readonly path: string;
  readonly description: string;
  /** Its type, whether it is required, and its limits. */
  readonly facts: readonly string[];
  readonly choices: readonly string[];
  /** It has parameters of its own, which may describe it well enough. */
  readonly isGroup: boolean;
}

const LIMITS = {
  format: 'format',
  minimum: '≥',
  exclusiveMinimum: '>',
  maximum: '≤',
  exclusiveMaximum: '<',
  multipleOf: 'multiple of',
  minLength: 'length ≥',
  maxLength: 'length ≤',
  minItems: 'items ≥',
  maxItems: 'items ≤',
  pattern: 'matches',
  default: 'default',
};

/** A schema as flat rows that a person can read. */
export function parametersOf(root: Schema): Parameter[] {
  // A recursive schema is listed down to where its properties come round again.
  const rows = (parent: Schema, prefix: string, above: unknown[]): Parameter[] =>
    Object.entries(asSchema(parent['properties'])).flatMap(([name, value]) => {
      const schema = flatten(value, root);
      const items = schema['items'] ? flatten(schema['items'], root) : undefined;
      const path = prefix + name;
      const ends = above.includes(value) || above.length > MAX_DEPTH;
      const children = ends
        ? []
        : rows(items ?? schema, `${path}${items ? '[]' : ''}.`, [...above, value]);
      const row: Parameter = {
        path,
        description: typeof schema['description'] === 'string' ? schema['description'] : '',
        facts: [
          items ? `array of ${typeOf(items)}` : typeOf(schema),
          ...(asList(parent['required']).includes(name) ? ['required'] : []),
          ...Object.entries(LIMITS)
            .filter(([keyword]) => keyword in schema)
            .map(([keyword, words]) => `${words} ${show(schema[keyword])}`),
        ],
        choices: choicesOf(items ?? schema),
        isGroup: children.length > 0,
      };
      return [row, ...children];
    });
  return rows(flatten(root, root), '', []);
}

function typeOf(schema: Schema): string {
  const types = [schema, ...branchesOf(schema)].flatMap(({ type }) => type ?? []);
  return [...new Set(types.map(show))].join(' or ') || 'any';
}

function choicesOf(schema: Schema): string[] {
  const constants = [...branchesOf(schema), schema].filter((each) => 'const' in each);
  const values = schema['enum'] ? asList(schema['enum']) : constants.map((each) => each['const']);
  return [...new Set(values)].map((value) => {
    const title = constants.find((each) => each['const'] === value)?.['title'];
    return title && title !== value ? `${show(value)} (${show(title)})` : show(value);
  });
}

function show(value: unknown): string {
  return typeof value === 'string' && value ? value : JSON.stringify(value);
}

import type { SchemaObject } from 'ngx-model-context/internal';
import { choiceSchema, choicesIn } from './choice-type';

/** More would fill an agent's context. */
const MAX_NAMED = { rows: 50, choices: 10 };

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
    const mergeKey = (key: string): SchemaObject => {
      const byRow = all.map((schema) => schema?.properties![key] as SchemaObject | undefined);
      return { ...mergeSchemas(byRow), ...describeByRow(byRow) };
    };
    merged.properties = Object.fromEntries([...keys].map((key) => [key, mergeKey(key)]));
  }
  if (schemas.every((schema) => schema.items)) {
    merged.items = mergeSchemas(schemas.map((schema) => schema.items as SchemaObject));
  }
  if (schemas.every((schema) => schema.enum)) {
    const byKey = new Map(
      schemas.flatMap((schema) => choicesIn(schema)!).map((each) => [each.key, each]),
    );
    Object.assign(merged, choiceSchema([...byKey.values()]));
  }
  // In the first row's order, so that the same schema is the same text.
  const order = [...new Set([...Object.keys(first), ...Object.keys(merged)])];
  return Object.fromEntries(order.filter((key) => key in merged).map((key) => [key, merged[key]]));
}

/** Where one key is another thing in each row, as a record's custom fields are, no label does for all. */
function describeByRow(byRow: readonly (SchemaObject | undefined)[]): SchemaObject | undefined {
  const rows = byRow.flatMap((schema, index) => (schema ? { schema, index } : []));
  const isValue = ({ properties, items }: SchemaObject): boolean =>
    !properties && !(items as SchemaObject | undefined)?.properties;
  const labels = rows.flatMap(({ schema }) =>
    isValue(schema) ? (schema.description?.replace(/\d+/g, '') ?? []) : [],
  );
  if (new Set(labels).size < 2) return undefined;

  const areAlike = new Set(rows.map(({ schema }) => shapeOf(schema))).size === 1;
  const named = rows.slice(0, MAX_NAMED.rows).map(({ schema, index }) => {
    const words = [`[${index}]`, schema.description, !areAlike && `(${shapeOf(schema)})`];
    return words.filter(Boolean).join(' ');
  });
  const rest = rows.length > named.length ? '; …' : '';
  return { description: `It differs by row: ${named.join('; ')}${rest}` };
}

function shapeOf(schema: SchemaObject): string {
  const { type, properties, items, format } = schema;
  if (items) return `list of ${shapeOf(items as SchemaObject)}`;
  if (properties) return `object with ${Object.keys(properties).join(', ')}`;
  const choices = choicesIn(schema)?.map(({ title }) => title);
  if (!choices) return `${format ?? type}`;
  const rest = choices.length > MAX_NAMED.choices ? ', …' : '';
  return `one of ${choices.slice(0, MAX_NAMED.choices).join(', ')}${rest}`;
}

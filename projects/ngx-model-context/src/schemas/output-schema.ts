import type { SchemaObject } from 'ngx-model-context/internal';
import { toJsonSchema } from './input-schema';
import { isRecord } from './keywords';

/** What the library answers in a tool's place: a failure, or `{ ok: true }` for `undefined`. */
const OUR_ANSWER = {
  type: 'object',
  properties: { ok: { type: 'boolean' }, code: { type: 'string' }, message: { type: 'string' } },
  required: ['ok'],
};

/** A tool's `outputSchema` as it is listed. An agent may drop an answer that it does not allow. */
export function listedOutputSchema(schema: object): SchemaObject {
  const own = toJsonSchema(schema, 'output');
  return {
    // MCP clients ask for this type at the root.
    ...(own['type'] === 'object' && { type: 'object' }),
    anyOf: [moved(own) as SchemaObject, OUR_ANSWER],
  };
}

/** Its references start from the root, which is now two levels up, unless an `$id` makes it one. */
function moved(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(moved);
  if (!isRecord(node) || typeof node['$id'] === 'string') return node;
  const members = Object.entries(node).map(([key, value]) => [
    key,
    key === '$ref' && typeof value === 'string'
      ? value.replace(/^#(?=\/|$)/, '#/anyOf/0')
      : moved(value),
  ]);
  return Object.fromEntries(members);
}

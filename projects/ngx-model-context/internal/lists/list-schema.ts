import type { SchemaObject } from 'ngx-model-context/internal';

/** Every list of a page repeats this, so each word counts. */
export function listSchema(
  sortable: string[],
  fields: SchemaObject['properties'] = {},
): SchemaObject {
  const column = { type: 'string', enum: sortable };
  const direction = { type: 'string', enum: ['ascending', 'descending'] };
  return {
    type: 'object',
    properties: {
      find: { type: 'string', description: 'Words to look for in all rows.' },
      from: {
        type: 'integer',
        minimum: 1,
        description: 'Row to start at.',
      },
      columns: { type: 'array', items: { type: 'string' } },
      ...(sortable.length && {
        sort: {
          type: 'object',
          properties: { column, direction },
          required: ['column', 'direction'],
        },
      }),
      ...(Object.keys(fields).length && {
        filter: {
          type: 'object',
          properties: fields,
        },
      }),
    },
  };
}

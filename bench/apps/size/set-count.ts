export const SET_COUNT = {
  name: 'set_count',
  description: 'Sets the count.',
  inputSchema: {
    type: 'object',
    properties: { count: { type: 'integer', minimum: 1 } },
    required: ['count'],
  },
} as const;

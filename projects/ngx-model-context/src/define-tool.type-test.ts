import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import { of } from 'rxjs';
import * as v from 'valibot';
import { z } from 'zod';
import { defineTool, type JsonSchema } from './public-api';
import { exactly } from './spec-support/exactly';

const about = { name: 'a', description: 'A tool.' };

defineTool({
  ...about,
  inputSchema: {
    type: 'object',
    properties: {
      count: { type: 'integer' },
      size: { enum: ['S', 'M'] },
      note: { type: ['string', 'null'] },
      either: { anyOf: [{ type: 'boolean' }, { const: 'auto' }] },
      rows: { type: 'array', items: { $ref: '#/$defs/row' } },
    },
    required: ['count', 'note', 'either', 'rows'],
    $defs: { row: { type: 'object', properties: { qty: { type: 'number' } }, required: ['qty'] } },
  },
  execute: (input, { signal }) => {
    exactly<number>()(input.count);
    exactly<'S' | 'M' | undefined>()(input.size);
    exactly<string | null>()(input.note);
    exactly<boolean | 'auto'>()(input.either);
    exactly<number>()(input.rows[0].qty);
    exactly<AbortSignal>()(signal);
    // @ts-expect-error The schema has no such property.
    return of(input.colour);
  },
});

// A Standard Schema gives its output, after transforms.
defineTool({
  ...about,
  inputSchema: z.object({ n: z.string().transform(Number) }),
  execute: ({ n }) => exactly<number>()(n),
});
defineTool({
  ...about,
  inputSchema: type({ n: 'string.numeric.parse' }),
  execute: ({ n }) => exactly<number>()(n),
});
defineTool({
  ...about,
  inputSchema: toStandardJsonSchema(v.object({ n: v.pipe(v.string(), v.transform(Number)) })),
  execute: ({ n }) => exactly<number>()(n),
});

// Where the type of the schema says too little, nothing is promised.
declare const loaded: JsonSchema;
const widened = { type: 'object', properties: { n: { type: 'number' } } };
defineTool({ ...about, execute: (input) => exactly<Record<string, unknown>>()(input) });
defineTool({ ...about, inputSchema: loaded, execute: (input) => exactly<unknown>()(input['n']) });
defineTool({ ...about, inputSchema: widened, execute: (input) => exactly<unknown>()(input.n) });

// Lists that are computed at run time.
declare const colours: string[];
declare const sizes: ('S' | 'M')[];
defineTool({
  ...about,
  inputSchema: {
    type: 'object',
    properties: { size: { enum: sizes }, id: { oneOf: [1, 2].map((id) => ({ const: id })) } },
    required: colours,
  },
  execute: ({ size, id }) => {
    exactly<'S' | 'M' | undefined>()(size);
    exactly<number | undefined>()(id);
  },
});
defineTool({
  ...about,
  inputSchema: {
    type: 'object',
    properties: { colour: { type: 'string', enum: colours } },
    required: ['colour'],
  },
  execute: ({ colour }) => exactly<string>()(colour),
});

defineTool({
  ...about,
  inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
  // @ts-expect-error The annotation contradicts the schema.
  execute: (input: { n: string }) => input,
});
// @ts-expect-error Without a schema nothing is checked.
defineTool({ ...about, execute: (input: { n: number }) => input });
// @ts-expect-error A tool needs a description.
defineTool({ name: 'a', execute: () => 1 });
// @ts-expect-error There is no such hint.
defineTool({ ...about, annotations: { readonlyHint: true }, execute: () => 1 });

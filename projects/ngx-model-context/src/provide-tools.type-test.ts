import { z } from 'zod';
import { defineTool, provideTools, type ToolDefinition } from './public-api';
import { exactly } from './spec-support/exactly';

const about = { name: 'a', description: 'A tool.' };
const defined = defineTool({
  ...about,
  inputSchema: z.object({ on: z.boolean() }),
  execute: ({ on }) => on,
});

provideTools([
  {
    ...about,
    inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
    execute: ({ n }) => exactly<number>()(n),
  },
  { ...about, inputSchema: z.object({ n: z.string() }), execute: ({ n }) => exactly<string>()(n) },
  { ...about, execute: (input) => exactly<Record<string, unknown>>()(input) },
  defined,
]);

provideTools([
  defined,
  // @ts-expect-error The property is the neighbour's.
  { ...about, inputSchema: z.object({ n: z.string() }), execute: ({ on }) => on },
]);

// Lists that were made elsewhere.
const other = defineTool({
  ...about,
  inputSchema: z.object({ n: z.number() }),
  execute: ({ n }) => n,
});
const tuple = [defined, other] as const;
const array = [defined, other];
declare const untyped: ToolDefinition[];
provideTools(tuple);
provideTools(array);
provideTools([...tuple, ...untyped], { exposedTo: ['https://partner.test'] });

// @ts-expect-error These tools live as long as the app.
provideTools([defined], { signal: new AbortController().signal });

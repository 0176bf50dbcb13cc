import { toStandardJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { z } from 'zod';
import { importEsm } from '../spec-support/import-esm';
import { echo, setUp, tool } from '../spec-support/set-up';

const { type } = importEsm<typeof import('arktype')>('arktype');
const isFree = (name: string) => name !== 'taken';
const shout = (name: string) => name.toUpperCase();

describe.each([
  [
    'Zod',
    z.object({
      name: z
        .string()
        .refine(async (name) => isFree(name), 'must be free')
        .transform(shout),
      rows: z.array(z.object({ qty: z.number().min(1) })).default([]),
    }),
  ],
  [
    'ArkType',
    type({
      name: type('string')
        .narrow((name, ctx) => isFree(name) || ctx.mustBe('free'))
        .pipe(shout),
      rows: type({ qty: 'number >= 1' })
        .array()
        .default(() => []),
    }),
  ],
  [
    'Valibot',
    toStandardJsonSchema(
      v.objectAsync({
        name: v.pipeAsync(
          v.string(),
          v.checkAsync(async (name) => isFree(name), 'must be free'),
          v.transform(shout),
        ),
        rows: v.optional(v.array(v.object({ qty: v.pipe(v.number(), v.minValue(1)) })), []),
      }) as any,
    ),
  ],
])('a %s schema', (_, inputSchema) => {
  it('is listed as the JSON Schema of its input', async () => {
    const { add, agent, errors } = setUp();
    add(tool('a', { inputSchema }));
    const [listed] = await agent.listTools();
    expect(errors).toEqual([]);
    expect(listed.inputSchema).not.toHaveProperty('$schema');
    expect(listed.inputSchema).toMatchObject({
      type: 'object',
      properties: {
        name: { type: 'string' },
        rows: { items: { properties: { qty: { minimum: 1 } } } },
      },
      required: ['name'],
    });
  });

  it('gets tidied input, and transforms it', async () => {
    expect(await echo(inputSchema, { name: 'ann', rows: '[{"qty":"2"}]' })).toEqual({
      name: 'ANN',
      rows: [{ qty: 2 }],
    });
  });

  it('gives its default for a null', async () => {
    expect(await echo(inputSchema, { name: 'ann', rows: null })).toEqual({ name: 'ANN', rows: [] });
  });

  it('runs its own rules', async () => {
    expect(await echo(inputSchema, { name: 'taken' })).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: 'name', message: expect.stringContaining('must be free') }],
    });
  });

  it('gives dotted paths', async () => {
    const { issues } = await echo(inputSchema, { name: 'ann', rows: [{ qty: 0 }] });
    expect(issues).toEqual([{ path: 'rows.0.qty', message: expect.stringContaining('1') }]);
  });
});

describe('a Standard Schema', () => {
  it.each([
    [z.iso.date(), '03/04/2026', 'YYYY-MM-DD'],
    [z.union([z.number(), z.boolean()]), 'x', 'a number such as 1.5, or true or false'],
    [z.number(), '1.250', 'without quotes'],
    [z.string().min(3, 'Use the full name'), 'x', 'Use the full name'],
  ])('says what would fit where its own message does not', async (a, sent, wording) => {
    const { issues } = await echo(z.object({ a }), { a: sent });
    expect(issues).toEqual([{ path: 'a', message: expect.stringContaining(wording) }]);
  });

  it('may hold a pattern that JSON Schema cannot', async () => {
    const schema = z.object({ a: z.string().regex(new RegExp('^a\\-b$', 'i')) });
    expect(await echo(schema, { a: 'A-B' })).toEqual({ a: 'A-B' });
  });

  it('may be a union of objects', async () => {
    const schema = z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('a') }),
      z.object({ kind: z.literal('b'), n: z.number() }),
    ]);
    expect(await echo(schema, { kind: 'B', n: '1' })).toEqual({ kind: 'b', n: 1 });
  });

  it('whose rule throws gives failed', async () => {
    const schema = z.object({}).refine(() => JSON.parse('secret'));
    const result = await echo(schema, {});
    expect(result.code).toBe('failed');
    expect(result.message).not.toContain('secret');
  });

  it('describes the output', async () => {
    const { add, agent } = setUp();
    add(tool('a', { outputSchema: z.object({ n: z.number().default(1) }) }));
    expect((await agent.listTools())[0].outputSchema).toHaveProperty('anyOf.0.required', ['n']);
  });
});

import { provideModelContext, withPortableSchemas } from 'ngx-model-context';
import { Check } from 'typebox/schema';
import { z } from 'zod';
import { fc, samples } from '../../spec-support/arbitraries';
import { importEsm } from '../../spec-support/import-esm';
import { setUp, tool } from '../../spec-support/set-up';
import { readInputSchema } from '../input-schema';
import { toPortable } from './to-portable';

const portable = (schema: unknown): any => toPortable(readInputSchema(schema).linked);

const select = {
  type: 'string',
  description: 'Plan',
  anyOf: [
    { type: 'string', const: 'b', title: 'Basic' },
    { type: 'string', const: 'pro', title: 'Pro' },
  ],
  enum: ['b', 'pro'],
};
const shapes = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('circle'), radius: z.number().positive() }),
  z.object({ kind: z.literal('box'), side: z.number(), label: z.string().nullish() }),
]);
const tree: z.ZodType = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)) });
const awkward = {
  properties: {
    select,
    size: { enum: [1, 2, 'large', null] },
    day: { type: ['string', 'null'], format: 'date' },
    pair: { type: 'array', prefixItems: [{ type: 'number' }, { type: 'string' }], items: false },
    prices: { type: 'object', additionalProperties: { $ref: '#/$defs/price' } },
    price: { $ref: '#/$defs/price' },
  },
  $defs: { price: { type: 'number', minimum: 0, multipleOf: 0.5 } },
};

function expectSubset(schema: any) {
  if (schema.anyOf) expect(Object.keys(schema)).toEqual(['anyOf']);
  const banned = ['const', '$ref', '$defs', '$schema', 'oneOf', 'allOf', 'additionalProperties'];
  expect(banned.filter((key) => key in schema)).toEqual([]);
  expect(schema.enum?.filter((value) => typeof value !== 'string') ?? []).toEqual([]);
  const inner = [schema.anyOf ?? [], schema.items ?? [], Object.values(schema.properties ?? {})];
  inner.flat().forEach(expectSubset);
}

/** Runs the SDK's own converter, and stops the request before it leaves. */
function geminiConverter() {
  // The SDK names this class as it loads, and jsdom has none.
  Object.assign(globalThis, { ReadableStream: class {} });
  const { models } = new (importEsm<any>('@google/genai').GoogleGenAI)({ apiKey: 'none' });
  models.apiClient.request = () => Promise.reject('converted');
  return (parameters: object) => {
    const tools = [{ functionDeclarations: [{ name: 'a', parameters }] }];
    return models.generateContent({ model: 'm', contents: 'a', config: { tools } }).catch(String);
  };
}

it('says in words what the subset has no keyword for', () => {
  expect(portable(awkward).properties).toMatchObject({
    select: { type: 'string', enum: ['b', 'pro'], description: 'Plan. Labels: "b" = Basic.' },
    size: {
      anyOf: [{ type: 'number', description: 'One of: 1; 2. May be null.' }, { enum: ['large'] }],
    },
    day: { type: 'string', description: 'Format: date. May be null.' },
    price: { type: 'number', minimum: 0, description: 'Must also fit {"multipleOf":0.5}.' },
  });
});

it('flattens a union at the root, and still checks input against it', async () => {
  const { add, agent } = setUp(provideModelContext(withPortableSchemas()));
  add(tool('draw', { inputSchema: shapes }));
  expect((await agent.exportTools()).tools[0].inputSchema).toEqual({
    type: 'object',
    description:
      'Send one of these sets: { kind: "circle", radius } or { kind: "box", side, label? }.',
    properties: {
      kind: { type: 'string', enum: ['circle', 'box'] },
      radius: { type: 'number', description: 'Must also fit {"exclusiveMinimum":0}.' },
      side: { type: 'number' },
      label: { type: 'string', description: 'May be null.' },
    },
    required: ['kind'],
  });
  expect(await agent.call('draw', { kind: 'box', radius: 1 })).toMatchObject({
    code: 'invalid_input',
  });
});

it("gives schemas that Google's converter takes, and that valid input fits", async () => {
  const convert = geminiConverter();
  expect(await convert({ type: 'object', properties: { select } })).toContain('anyOf');
  const generated = await fc.sample(samples({ unions: true }), { seed: 3, numRuns: 200 });
  for (const schema of [
    shapes,
    tree,
    awkward,
    undefined,
    ...generated.map((each) => each.schema),
  ]) {
    expectSubset(portable(schema));
    expect(await convert(portable(schema))).toBe('converted');
  }
  const withoutNull = generated.filter(({ value }) => !JSON.stringify(value).includes('null'));
  expect(withoutNull.filter(({ schema, value }) => !Check(portable(schema), value))).toEqual([]);
});

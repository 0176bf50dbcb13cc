import { Check } from 'typebox/schema';
import * as z from 'zod';
import { exampleOf } from './example';

const around = (value) => ({ type: 'object', properties: { value }, required: ['value'] });

describe('exampleOf', () => {
  it.each([
    { type: 'integer', minimum: 5, maximum: 9 },
    { type: 'integer', exclusiveMaximum: -3 },
    { type: 'integer', exclusiveMinimum: 10, multipleOf: 5 },
    { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
    { type: ['null', 'boolean'] },
    { type: 'null' },
    { const: 7 },
    { type: 'string', minLength: 12 },
    { type: 'string', maxLength: 2 },
    ...['date', 'date-time', 'time', 'email', 'uri', 'uuid'].map((format) => ({
      type: 'string',
      format,
    })),
    ...[
      '^[A-Z]{2}-\\d{4,6}$',
      '^(?:red|green)\\.(png|jpg)$',
      '^\\+?(\\d ?){7,}$',
      '^(?!0)\\p{Lu}[^a-z]é$',
    ].map((pattern) => ({ type: 'string', pattern })),
    { type: 'string', pattern: '^[a-z]+$', minLength: 8 },
    { type: 'string', enum: ['b', 'c'], anyOf: [{ const: 'b' }, { const: 'c' }] },
    { anyOf: [{ type: 'null' }, { type: 'integer', minimum: 3 }] },
    {
      allOf: [
        around({ type: 'number' }),
        { properties: { b: { type: 'boolean' } }, required: ['b'] },
      ],
    },
    { type: 'array', minItems: 3, uniqueItems: true, items: { type: 'integer' } },
    { type: 'array', minItems: 2, uniqueItems: true, items: { enum: ['a', 'b'] } },
    { type: 'array', prefixItems: [{ type: 'number' }, { type: 'boolean' }], items: false },
    { type: 'array', maxItems: 0 },
  ])('fits %j', (value) => {
    const example = exampleOf(around(value));
    expect({ example, fits: Check(around(value), example) }).toEqual({ example, fits: true });
  });

  it('fits a recursive schema', () => {
    const folder = z.object({
      name: z.string().min(1),
      get children() {
        return z.array(folder);
      },
    });
    const schema = z.object({ root: folder });
    expect(schema.safeParse(exampleOf(z.toJSONSchema(schema))).error).toBeUndefined();
  });

  it('holds the required parameters, or else the first, and prefers defaults', () => {
    const properties = { a: { type: 'string', default: 'hi' }, b: { examples: [4] } };
    expect(exampleOf({ properties, required: ['b'] })).toEqual({ b: 4 });
    expect(exampleOf({ properties })).toEqual({ a: 'hi' });
    expect(exampleOf({})).toEqual({});
  });

  it.each([
    { $ref: '#/properties/value' },
    { type: 'string', pattern: '[z-a]' },
    { enum: 3, required: 'x' },
    null,
  ])('gives some value for the broken schema %j', (value) =>
    expect(exampleOf(around(value))).toHaveProperty('value'),
  );
});

import * as v from 'valibot';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { setUp, tool } from '../spec-support/set-up';

const cyclic: any = { properties: {} };
cyclic.properties.self = cyclic;
const field = (a: unknown) => ({ inputSchema: { type: 'object', properties: { a } } });

describe('a tool that cannot be offered', () => {
  it.each<[string, object]>([
    ['its name must be 1 to 128', { name: 'bad name' }],
    ['its name must be 1 to 128', { name: 'bad'.repeat(43) }],
    ['give it a description', { description: ' ' }],
    ['give it an execute function', { execute: undefined }],
    ['must be a JSON Schema object', { inputSchema: '{}' }],
    ["root must have type 'object'", { inputSchema: { type: 'array' } }],
    ["root must have type 'object'", { inputSchema: z.string() }],
    ["root must have type 'object'", { inputSchema: { type: ['object', 'array'] } }],
    ['circular', { inputSchema: cyclic }],
    ['#/properties/a must be a schema', field('string')],
    ['every object inherits "valueOf"', field({ required: ['valueOf'] })],
    ['"a" holds a Standard Schema', field(z.string())],
    ['#/properties/a/type must be among', field({ type: 'int' })],
    ['#/properties/a/required must be an array', field({ required: true })],
    ['#/properties/a/minimum must be a number', field({ minimum: '1' })],
    ['#/properties/a/multipleOf must be', field({ multipleOf: 0 })],
    ['#/properties/a/dependentRequired must be', field({ dependentRequired: { a: 'b' } })],
    ['fails with the u flag', field({ pattern: '\\-' })],
    ['not as a RegExp', field({ pattern: /a/ })],
    ['points to nothing', field({ $ref: '#/$defs/missing' })],
    ['points to nothing', field({ $ref: 'https://schemas.test/a.json' })],
    ['leads back to itself', field({ $ref: '#/properties/a' })],
    ['as z.object() does', { inputSchema: { a: z.string() } }],
    ['zod/mini', { inputSchema: mini.object({}) }],
    ['toStandardJsonSchema', { inputSchema: v.object({}) }],
    ['Date cannot be represented', { inputSchema: z.object({ day: z.date() }) }],
    ['its outputSchema cannot be used', { outputSchema: v.object({}) }],
  ])('is reported by name with "%s"', async (fix, fault) => {
    const { add, names, errors } = setUp();
    const ref = add(tool('bad', fault));
    add(tool('good'));
    expect(await names()).toEqual(['good']);
    expect([ref.status(), errors]).toEqual(['failed', [ref.error()]]);
    expect(errors[0].message).toMatch(/^Tool "bad.*" could not be registered/);
    expect(errors[0].message).toContain(fix);
  });
});

import { echo } from '../spec-support/set-up';

const shape = (kind: string, size: string) => ({
  type: 'object',
  properties: { kind: { const: kind }, [size]: { type: 'number' } },
  required: ['kind', size],
});
const shapes = { oneOf: [shape('circle', 'radius'), shape('square', 'side')] };

describe('an issue', () => {
  it.each<[unknown, object, string]>([
    ['many', { type: 'number' }, 'a must be a number such as 1.5'],
    [
      '1.250',
      { type: 'number' },
      'a could be a decimal or thousands: send a number, without quotes',
    ],
    ['x', { type: 'integer', minimum: 1 }, 'a must be a whole number (it must be at least 1)'],
    ['0', { type: 'integer', minimum: 1 }, 'a must be at least 1'],
    [5, { exclusiveMaximum: 5 }, 'a must be less than 5'],
    [5, { multipleOf: 2 }, 'a must be a multiple of 2'],
    ['', { type: 'string', minLength: 1 }, 'a must have at least 1 character'],
    ['x', { pattern: '^\\d+$' }, 'a must match the pattern ^\\d+$'],
    ['2026-02-30', { type: 'string', format: 'date' }, 'a must be a real date as YYYY-MM-DD'],
    [
      '03/04/2026',
      { type: 'string', format: 'date' },
      'a has a day and a month that could be in either order: send a real date as YYYY-MM-DD',
    ],
    ['x', { format: 'email' }, 'a must be an email address'],
    ['x', { format: 'ipv4' }, 'a must be a string in the format "ipv4"'],
    ['x', { enum: ['S', 'M'] }, 'a must be one of "S", "M"'],
    ['x', { enum: [] }, 'a must be left out, since there is nothing to choose from'],
    ['x', { oneOf: [{ const: 1 }, { const: 2 }] }, 'a must be one of 1, 2'],
    ['x', { type: ['boolean', 'null'] }, 'a must be true or false, or null'],
    ['x', { not: { const: 'x' } }, 'a must not be "x"'],
    [[1, 1], { uniqueItems: true }, 'a must not hold the same item twice'],
    [[1], { contains: { const: 2 } }, 'a must have at least 1 item that is 2'],
    [[2, 2], { contains: { const: 2 }, maxContains: 1 }, 'a must have at most 1 item that is 2'],
    [
      [{ qty: 1 }, { qty: 0 }],
      { items: { properties: { qty: { minimum: 1 } } } },
      'a.1.qty must be at least 1',
    ],
    [[1, 2], { prefixItems: [true], items: false }, 'a.1 is not allowed: leave it out'],
    [
      {},
      { properties: { b: { enum: [1, 2] } }, required: ['b'] },
      'a.b is required: send one of 1, 2',
    ],
    [
      { b: 1 },
      { properties: { c: { type: 'string' } }, dependentRequired: { b: ['c'] } },
      'a.c is required: send a string',
    ],
    [
      { c: 1 },
      { properties: { b: true }, additionalProperties: false },
      'a.c is not allowed: leave it out. The keys here are b',
    ],
    [
      { c: 1 },
      { properties: { b: true }, unevaluatedProperties: false },
      'a.c is not allowed: leave it out',
    ],
    [{ kind: 'square' }, shapes, 'a.side is required: send a number such as 1.5'],
    [
      { kind: 'star' },
      shapes,
      'a must be an object with kind: "circle", radius, or an object with kind: "square", side',
    ],
  ])('for %j under %j reads "%s"', async (a, schema, wording) => {
    const { issues } = await echo({ properties: { a: schema } }, { a });
    expect(issues.map(({ path, message }) => `${path} ${message}`)).toEqual([wording]);
  });

  it('is one of 20 at most', async () => {
    const schema = { properties: { a: { items: { type: 'number' } } } };
    expect((await echo(schema, { a: Array(50).fill('x') })).issues).toHaveLength(20);
  });

  it('cuts a long list of choices short', async () => {
    const { issues } = await echo(
      { properties: { a: { enum: [...Array(100).keys()] } } },
      { a: -1 },
    );
    expect(issues[0].message).toMatch(/, 29 and 70 more$/);
  });

  it('does not send a huge key back', async () => {
    const { issues } = await echo({ additionalProperties: false }, { ['k'.repeat(100_000)]: 1 });
    expect(issues[0].path.length).toBeLessThan(2000);
  });

  it('says that the input must be an object', async () => {
    expect((await echo({}, [1])).issues).toEqual([{ path: '', message: 'must be an object' }]);
  });
});

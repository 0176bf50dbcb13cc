import { echo } from '../spec-support/set-up';

const [number, integer, boolean, string] = ['number', 'integer', 'boolean', 'string'].map(
  (type) => ({ type }),
);
const numbers = { type: 'array', items: number };
const point = { type: 'object', properties: { x: number } };
const date = { type: 'string', format: 'date' };
const titled = (titles: Record<string, string>) => ({
  enum: Object.keys(titles),
  anyOf: Object.entries(titles).map(([value, title]) => ({ const: value, title })),
});
const send = (a: unknown, schema: object, rest = {}) =>
  echo({ properties: { a: schema }, ...rest }, { a });

describe('tidying', () => {
  it.each<[unknown, object, unknown]>([
    ['3', integer, 3],
    [' 2.5 ', number, 2.5],
    ['\u00a0-4\n', number, -4],
    ['+.5', number, 0.5],
    ['1e3', integer, 1000],
    ['3.0', integer, 3],
    ['0.125', number, 0.125],
    ['１２', integer, 12],
    ['1.250', { ...number, maximum: 10 }, 1.25],
    ['2,400.75', number, 2400.75],
    ['1,5', number, 1.5],
    ['yes', boolean, true],
    [0, boolean, false],
    ['July 4, 2031', date, '2031-07-04'],
    ["joe's", { enum: ['Joe’s', 'Bar'] }, 'Joe’s'],
    ['a, B', { type: 'array', items: { enum: ['a', 'b'] } }, ['a', 'b']],
    ['true', boolean, true],
    [' False', boolean, false],
    [7, string, '7'],
    ['[1,"2"]', numbers, [1, 2]],
    [' {"x":"1"}', point, { x: 1 }],
    [['{"x":null}'], { type: 'array', items: point }, [{}]],
    [['1', 2], { prefixItems: [number, string] }, [1, '2']],
    [{ k: '1' }, { additionalProperties: number }, { k: 1 }],
    [' extra LARGE ', { enum: ['Large', 'Extra Large'] }, 'Extra Large'],
    ['cafe\u0301', { enum: ['Café'] }, 'Café'],
    ['\u{1F336}', { enum: ['\u{1F336}\uFE0F'] }, '\u{1F336}\uFE0F'],
    ['extra\u00a0large', { enum: ['Extra Large'] }, 'Extra Large'],
    ['mushroom', titled({ '🍄': 'Mushroom', '🌽': 'Corn' }), '🍄'],
    ['2', { enum: [1, 2] }, 2],
    ['null', { type: ['number', 'null'] }, null],
    ['2', { anyOf: [number, { type: 'null' }] }, 2],
    [
      { kind: 'B', n: '1' },
      {
        oneOf: [
          { properties: { kind: { const: 'a' }, n: string } },
          { properties: { kind: { const: 'b' }, n: number } },
        ],
      },
      { kind: 'b', n: 1 },
    ],
    [
      { on: 'true', n: '1' },
      {
        properties: { on: boolean },
        if: { properties: { on: { const: true } } },
        then: { properties: { n: number } },
      },
      { on: true, n: 1 },
    ],
  ])('reads %j under %j as %j', async (sent, schema, a) => {
    expect(await send(sent, schema)).toEqual({ a });
  });

  it.each<[unknown, object]>([
    ['3', { type: ['string', 'number'] }],
    [' a ', string],
    ['', string],
    ['null', string],
    [null, { type: ['string', 'null'] }],
    ['[1]', { anyOf: [string, numbers] }],
    ['a', { enum: ['A', 'a'] }],
    ['b', titled({ a: 'b', b: 'a' })],
  ])('leaves %j under %j, while it tidies a neighbour', async (a, schema) => {
    expect(await echo({ properties: { a: schema, b: number } }, { a, b: '1' })).toEqual({
      a,
      b: 1,
    });
  });

  it.each([
    [{ x: 1 }, 'x', '{ "a": { "x": … } }'],
    [{ 'a.x': 1 }, 'a.x', '{ "a": { "x": … } }'],
    [{ arguments: { a: {} } }, 'arguments', 'at the top level'],
  ])('says where the key of %j goes', async (sent, path, words) => {
    expect(await echo({ properties: { a: point } }, sent)).toMatchObject({
      issues: [{ path, message: expect.stringContaining(words) }],
    });
  });

  it.each<[unknown, object]>([
    [null, string],
    [null, point],
    ['', number],
    [' NULL ', boolean],
    ['', numbers],
  ])('leaves out %j under an optional %j', async (sent, schema) => {
    expect(await send(sent, schema)).toEqual({});
  });

  it.each<[unknown, object]>([
    ...[
      '1,000',
      '1.000',
      '1.234',
      '1_000',
      '0x10',
      '5%',
      '$5',
      '(5)',
      '10²',
      'NaN',
      'Infinity',
      '1e999',
      '1e-999',
      '9007199254740993',
      '',
      null,
      true,
      [1],
    ].map((sent) => [sent, number] as [unknown, object]),
    ['2.5', integer],
    [9, { maximum: 5 }],
    [9, { type: ['number', 'string'], maximum: 5 }],
    ['1', { minLength: 5 }],
    ['[]', { pattern: '^a' }],
    ['1.000', integer],
    ['maybe', boolean],
    [2, boolean],
    [true, string],
    [2 ** 53 + 2, string],
    ['03/04/2026', date],
    ['2026-02-30', date],
    ['1,2', numbers],
    [1, numbers],
    [[null], numbers],
    ["{'x':1}", point],
    ['Ab', { enum: ['AB', 'ab'] }],
    ['same', titled({ a: 'Same', b: 'Same' })],
    ['B', titled({ a: 'b', b: 'a' })],
    ['Lar', { enum: ['Large'] }],
    ['10²', { enum: ['102'] }],
    [{ x: '1', y: '2' }, { anyOf: [point, { properties: { y: number } }] }],
  ])('refuses %j under %j', async (sent, schema) => {
    expect(await send(sent, schema, { required: ['a'] })).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: expect.stringMatching(/^a/) }],
    });
  });

  it('follows a recursive union to the depth limit', async () => {
    const node = (kind: string) => ({
      type: 'object',
      properties: { kind: { const: kind }, next: { $ref: '#/$defs/node' } },
    });
    const $defs = { node: { anyOf: [number, node('a'), node('b'), node('c')] } };
    const chain = (end: unknown) =>
      Array(30)
        .fill('c')
        .reduce((next, kind) => ({ kind, next }), end);
    expect(await send(chain('1'), { $ref: '#/$defs/node' }, { $defs })).toEqual({ a: chain(1) });
  });
});

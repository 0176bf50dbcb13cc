import { echo } from '../spec-support/set-up';

const count = { type: 'integer', minimum: 1 };

describe.each<[string, object, object]>([
  ['$defs', { $ref: '#/$defs/count' }, { $defs: { count } }],
  ['definitions', { $ref: '#/definitions/count' }, { definitions: { count } }],
  ['an escaped pointer', { $ref: '#/$defs/a~1b%20c' }, { $defs: { 'a/b c': count } }],
  ['an anchor', { $ref: '#count' }, { $defs: { count: { ...count, $anchor: 'count' } } }],
  [
    'an $id',
    { $ref: 'count.json' },
    { $id: 'https://schemas.test/root.json', $defs: { count: { ...count, $id: 'count.json' } } },
  ],
  ['a URN', { $ref: 'urn:shop:count' }, { $defs: { count: { ...count, $id: 'urn:shop:count' } } }],
  [
    'a dynamic anchor',
    { $dynamicRef: '#count' },
    { $defs: { count: { ...count, $dynamicAnchor: 'count' } } },
  ],
  [
    'a keyword of its own',
    { $ref: '#/components/a' },
    { components: { a: { $ref: '#/components/count' }, count } },
  ],
  [
    'a target with siblings',
    { $ref: '#/$defs/whole', minimum: 1 },
    { $defs: { whole: { type: 'integer' } } },
  ],
])('a reference to %s', (_, a, rest) => {
  const schema = { properties: { a }, ...rest };

  it('is tidied through', async () => {
    expect(await echo(schema, { a: '2' })).toEqual({ a: 2 });
  });

  it('is explained through', async () => {
    expect((await echo(schema, { a: 0 })).issues).toEqual([
      { path: 'a', message: 'must be at least 1' },
    ]);
  });
});

describe('a schema', () => {
  it('may refer to its root', async () => {
    const tree = { properties: { count, kids: { type: 'array', items: { $ref: '#' } } } };
    const { issues } = await echo(tree, { kids: [{ count: '1', kids: [{ count: 0 }] }] });
    expect(issues).toEqual([{ path: 'kids.0.kids.0.count', message: 'must be at least 1' }]);
  });

  it('may name properties like keywords', async () => {
    const schema = { properties: { $ref: count, type: count, required: count } };
    expect(await echo(schema, { $ref: '1', type: '2' })).toEqual({ $ref: 1, type: 2 });
  });

  describe.each(['constructor', 'prototype'])('with a property named %s', (key) => {
    it('does not take the inherited one for sent', async () => {
      expect(await echo({ properties: { [key]: count } }, {})).toEqual({});
    });

    it('still requires it', async () => {
      expect((await echo({ required: [key] }, {})).issues).toMatchObject([{ path: key }]);
    });
  });
});

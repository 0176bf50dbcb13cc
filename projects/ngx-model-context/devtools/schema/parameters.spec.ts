import { parametersOf } from './parameters';

describe('parametersOf', () => {
  it('flattens groups and lists into paths with their facts', () => {
    const rows = parametersOf({
      properties: {
        rows: {
          type: 'array',
          maxItems: 6,
          items: { $ref: '#/$defs/row' },
        },
        note: { anyOf: [{ type: 'string', maxLength: 9 }, { type: 'null' }] },
      },
      $defs: {
        row: {
          type: 'object',
          properties: { qty: { type: 'integer', minimum: 1 } },
          required: ['qty'],
        },
      },
    });
    expect(rows.map(({ path, facts }) => [path, ...facts])).toEqual([
      ['rows', 'array of object', 'items ≤ 6'],
      ['rows[].qty', 'integer', 'required', '≥ 1'],
      ['note', 'string or null', 'length ≤ 9'],
    ]);
  });

  it('gives choices with their titles', () => {
    const anyOf = [{ const: 'a', title: 'Apple' }, { const: 'b' }];
    const rows = parametersOf({ properties: { x: { enum: ['a', 'b'], anyOf }, y: { anyOf } } });
    expect(rows.map(({ choices }) => choices)).toEqual(Array(2).fill(['a (Apple)', 'b']));
  });

  it('stops where a schema comes round again', () => {
    const rows = parametersOf({ properties: { next: { $ref: '#' } } });
    expect(rows.map(({ path }) => path)).toEqual(['next', 'next.next']);
  });
});

import { choiceSchema } from './choice-type';
import { mergeSchemas } from './merge-schemas';

describe('mergeSchemas', () => {
  it('keeps only the constraints that all rows share', () => {
    const rows = [5, 9].map((maximum) => ({ type: 'number', minimum: 1, maximum }));
    expect(mergeSchemas(rows)).toEqual({ type: 'number', minimum: 1 });
  });

  it('offers every field and choice that any row has', () => {
    const [small, large] = ['s', 'l'].map((key) => ({ key, title: key.toUpperCase() }));
    const merged = mergeSchemas([
      { type: 'object', properties: { size: choiceSchema([small]) } },
      undefined,
      { type: 'object', properties: { size: choiceSchema([large]), note: { type: 'string' } } },
    ]);
    expect(merged).toEqual({
      type: 'object',
      properties: { size: choiceSchema([small, large]), note: { type: 'string' } },
    });
  });
});

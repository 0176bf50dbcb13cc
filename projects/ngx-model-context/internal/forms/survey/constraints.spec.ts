import { constraints } from './constraints';

describe('patterns', () => {
  const patternFor = (pattern: RegExp) =>
    constraints({ type: 'string' }, { patterns: [pattern] })['pattern'] as string;

  it.each([
    ['^\\d+$', '12', 'x'],
    ['^a\\-b$', 'a-b', 'ab'],
    ['^[\\w\\-\\@]+\\_$', 'a-@_', 'a b_'],
  ])('keeps the meaning of /%s/ under the u flag', (source, good, bad) => {
    const pattern = new RegExp(patternFor(new RegExp(source)), 'u');
    expect([pattern.test(good), pattern.test(bad)]).toEqual([true, false]);
  });

  it.each([/^abc$/i, /^a$/m, /^a.b$/s, /^{a$/, /^\p{L}$/])(
    'leaves out %p, which JSON Schema would read otherwise',
    (pattern) => {
      expect(patternFor(pattern)).toBeUndefined();
    },
  );

  it('lists several', () => {
    expect(constraints({ type: 'string' }, { patterns: [/a/, /b/] })).toEqual({
      pattern: 'a',
      allOf: [{ pattern: 'b' }],
    });
  });
});

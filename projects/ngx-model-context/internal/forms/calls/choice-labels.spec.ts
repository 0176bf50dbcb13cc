import { matchChoice } from '../plan/match-choice';
import { Choices } from '../survey/choices';
import { choiceLabels } from './choice-labels';

const field = (key: string, held: unknown, labels: Record<string, string>): [string, any] => {
  const options = new Choices(Object.entries(labels).map(([value, label]) => ({ value, label })));
  const type = { options, toJson: (value) => value };
  return [key, { kind: 'value', access: 'open', path: [key], type, field: { value: () => held } }];
};

describe('the labels of choices', () => {
  it('are given only where they say more than the value', () => {
    const children = new Map([
      field('owner', 'u7', { u7: 'Ada' }),
      field('size', 'small', { small: 'Small' }),
      field('tags', ['t1', 'red'], { t1: 'New', red: 'Red' }),
      field('none', null, { u7: 'Ada' }),
    ]);
    expect(choiceLabels({ kind: 'group', children } as any)).toEqual({
      owner: 'Ada',
      tags: ['New', 'Red'],
    });
  });

  it("may be a leaf's own, where that is unique", () => {
    const leaves = ['France / Lyon', 'France / Paris', 'Texas / Paris'];
    const choices = new Choices(
      leaves.map((label) => ({ value: {}, label, ownLabel: label.split(' / ')[1] })),
    );
    expect(matchChoice(choices, 'lyon')).toMatchObject({ found: { key: 'France / Lyon' } });
    expect(matchChoice(choices, 'Paris')).toEqual({ miss: expect.stringContaining('several') });
  });
});

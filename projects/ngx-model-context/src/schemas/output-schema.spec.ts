import { Check } from 'typebox/schema';
import { z } from 'zod';
import { setUp, tool } from '../spec-support/set-up';
import { ToolError } from '../types/tool-error';

const tree: z.ZodType = z.strictObject({ n: z.number(), children: z.array(z.lazy(() => tree)) });
const leaf = (n: unknown) => ({ n, children: [] });
const withDefs = {
  type: 'object',
  properties: { n: { $ref: '#/$defs/count' }, $ref: { $ref: '#/properties/n' } },
  required: ['n'],
  $defs: { count: { type: 'integer' } },
};

describe.each<[string, object, unknown, unknown]>([
  ['text', { type: 'string' }, 'Done.', 7],
  ['a list', z.array(z.number()), [1], ['1']],
  ['references', withDefs, { n: 1, $ref: 2 }, { n: 1, $ref: 'two' }],
  ['an $id', { ...withDefs, $id: 'https://shop.example/total' }, { n: 1 }, { n: 'one' }],
  ['recursion', tree, { n: 1, children: [leaf(2)] }, { n: 1, children: [{ ok: true }] }],
])('the listed outputSchema, for %s', (_, outputSchema, fitting, unfitting) => {
  it('allows each answer that a call can give, and still describes the result', async () => {
    const { add, agent } = setUp();
    const execute = jest
      .fn()
      .mockReturnValueOnce(fitting)
      .mockReturnValueOnce(undefined)
      .mockRejectedValueOnce(new ToolError('Sold out.'));
    const inputSchema = { properties: { n: { type: 'integer' } } };
    add(tool('a', { inputSchema, outputSchema, execute }));
    const listed = (await agent.listTools())[0].outputSchema!;

    const answers = [];
    for (const n of [1, 1, 1, 'many']) answers.push(await agent.call('a', { n }));
    expect(answers).toMatchObject([
      fitting,
      { ok: true },
      { ok: false },
      { code: 'invalid_input' },
    ]);
    expect(answers.filter((answer) => !Check(listed, answer))).toEqual([]);
    expect(Check(listed, unfitting)).toBe(false);
  });
});

import { followRef } from 'ngx-model-context/internal/util';
import { secureOrigins } from '../host/origins';
import { echo, setUp, tool } from '../spec-support/set-up';

const properties = {
  dryRun: { type: 'boolean' },
  count: { type: 'integer' },
  page: { type: 'integer' },
  oils: { type: 'array', items: { enum: ['oil', 'ghee'] } },
  notes: { type: 'array', items: { type: 'string' } },
  day: { type: 'string', format: 'date' },
  size: { enum: ['S', 'M'] },
  name: { type: 'string', minLength: 1 },
};

describe("a model's slips", () => {
  it.each([
    ['dry_run', 'dryRun'],
    ['Page', 'page'],
    ['cuont', 'count'],
    ['cont', 'count'],
    ['counts', 'count'],
    ['coumt', 'count'],
  ])('refuses %s, naming %s', async (key, meant) => {
    expect(await echo({ properties }, { [key]: 1 })).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: key, message: expect.stringContaining(`"${meant}"`) }],
    });
  });

  it.each([
    [{}, { age: 1, colour: 1 }],
    [{}, { count: 1, cuont: 2 }],
    [{ additionalProperties: true }, { cuont: 2 }],
    [{ patternProperties: { '^cu': {} } }, { cuont: 2 }],
  ])('under %j lets %j through', async (rest, input) => {
    expect(await echo({ properties, ...rest }, input)).toEqual(input);
  });

  it('reads one choice as a list of it, and "" as no date or choice', async () => {
    expect(await echo({ properties }, { oils: 'Oil', day: '', size: '' })).toEqual({
      oils: ['oil'],
    });
  });

  it('does not guess for free text, or for what is required', async () => {
    const { issues } = await echo(
      { properties, required: ['day'] },
      { notes: 'a, b', name: '', day: '' },
    );
    expect(issues.map(({ path }) => path)).toEqual(['notes', 'name', 'day']);
  });
});

it('exports the list, with the labels that say more in the descriptions', async () => {
  const { add, agent } = setUp();
  const anyOf = [
    { const: 'b', title: 'Basic' },
    { const: 7, title: 'Weekly' },
    { const: 'last_day', title: 'Last day' },
  ];
  const many = Array.from({ length: 99 }, (_, n) => ({ const: n, title: `Shop ${n}` }));
  const schema = (description: string) => ({
    type: 'object',
    properties: { plan: { description, anyOf }, shop: { anyOf: many } },
  });
  add(tool('a', { inputSchema: schema('Plan') }));
  const inputSchema = schema('Plan ("b" = Basic; 7 = Weekly)');
  expect(await agent.exportTools()).toEqual({
    tools: [{ name: 'a', description: 'A test tool.', inputSchema }],
  });
});

it('warns once of each thing that clients refuse', async () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const { add, names } = setUp();
  add(tool('union', { inputSchema: { anyOf: [{ required: ['a'] }, { required: ['b'] }] } }));
  add(tool('key', { inputSchema: { properties: { ship: { properties: { 'crew[0]': {} } } } } }));
  add(tool('cart.add'));
  for (let n = 4; n <= 42; n++) {
    add(tool(`t${n}`));
    if (n >= 40) await names();
    if (n === 40) expect(warn).toHaveBeenCalledTimes(3);
  }
  const expected = ['withPortableSchemas', '"crew[0]"', '"cart.add"', 'more than 40'];
  expect(warn.mock.calls.flat()).toEqual(expected.map((text) => expect.stringContaining(text)));
  warn.mockRestore();
});

it("takes an extension's origin", () => {
  expect(secureOrigins('exposedTo', ['chrome-extension://abc/'])).toEqual([
    'chrome-extension://abc',
  ]);
});

it('follows a reference with escapes, and none that leaves the schema', () => {
  const root = { $defs: { 'a/b ~': 1, '100%': 2 } };
  const refs = ['#/$defs/a~1b%20~0', '#/$defs/100%', '#', '#/constructor', 'other#/$defs'];
  expect(refs.map((ref) => followRef(ref, root))).toEqual([1, 2, root, undefined, undefined]);
});

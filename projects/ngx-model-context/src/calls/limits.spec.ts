import { echo, gate, setUp, tool } from '../spec-support/set-up';
import { enforceLimits } from './limits';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const lists = { additionalProperties: { type: 'array' } };

describe('the limits', () => {
  it.each([
    ['1,000,000 characters', { a: 'x'.repeat(1_000_000 - 8) }, undefined],
    ['one character more', { a: 'x'.repeat(1_000_000 - 7) }, 'too_large'],
    ['32 levels', `{"a":${nested(31)}}`, undefined],
    ['33 levels', `{"a":${nested(32)}}`, 'too_large'],
  ])('%s', async (_, input, code) => {
    expect((await echo({}, input)).code).toBe(code);
  });

  it.each([
    ['32 levels', nested(31), undefined],
    ['33 levels', nested(32), 'too_large'],
    ['100,000 levels', nested(100_000), 'too_large'],
    ['text that grows as it is parsed', `[${Array(100_000).fill('1e15')}]`, 'too_large'],
    ['a __proto__ key', '[{"__proto__":{}}]', 'invalid_input'],
  ])('cover what tidying parses: %s', async (_, a, code) => {
    expect((await echo(lists, { a })).code).toBe(code);
  });

  it('stop before a walk could overflow the stack', () => {
    expect(() => enforceLimits(JSON.parse(nested(100_000)))).toThrow('deeper than 32');
  });

  it('name the place of a __proto__ key', async () => {
    expect(await echo({}, '{"a":[{"__proto__":1}]}')).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: 'a.0.__proto__' }],
    });
  });

  it('hold for an answer too, which says that the tool ran', async () => {
    const { add, agent } = setUp();
    add(tool('long', { execute: () => 'x'.repeat(1_000_000) }));
    expect(await agent.call('long')).toMatchObject({ code: 'too_large', ran: true });
  });

  it('refuse an integer that has lost digits', async () => {
    expect(await echo({}, '{"id":9007199254740993}')).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: 'id', message: expect.stringContaining('lost digits') }],
    });
  });

  it('take a large number that had no more digits', async () => {
    expect(await echo({}, { atoms: 6.02e23 })).toEqual({ atoms: 6.02e23 });
  });

  it('let 64 calls of a tool run, without holding up other tools', async () => {
    const { add, agent, service } = setUp();
    const { execute, finish } = gate();
    add(tool('slow', { execute }));
    add(tool('other'));
    const running = Array.from({ length: 64 }, () => service.executeTool('slow'));
    expect(await agent.call('slow')).toMatchObject({ ok: false, code: 'busy' });
    expect(await agent.call('other')).toEqual({});
    finish(1);
    expect(await Promise.all(running)).toEqual(Array(64).fill(1));
    expect(await agent.call('slow')).toBe(1);
  });
});

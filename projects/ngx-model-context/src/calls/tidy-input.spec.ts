import { signal } from '@angular/core';
import { Check } from 'typebox/schema';
import { fc, noise, samples } from '../spec-support/arbitraries';
import { setUp, tool } from '../spec-support/set-up';
import { fitValue } from './tidy-input';

const runs = { seed: 3, numRuns: 1000 };
const cases = fc
  .tuple(samples({ unions: true }), fc.option(noise, { freq: 2 }))
  .map(([{ schema, sloppy }, other]) => ({ schema, sent: (other ?? sloppy) as object }));

describe('checking generated input', () => {
  it('leaves a fitting value alone, also beside one that needs tidying', () => {
    const property = fc.property(samples({ unions: true }), ({ schema, value }) => {
      const pair = { prefixItems: [schema, { type: 'number' }] };
      const [kept, tidied] = fitValue(pair, [value, '1'], []).value as unknown[];
      expect(kept).toBe(value);
      expect(tidied).toBe(1);
    });
    return fc.assert(property, runs);
  });

  it('finds the value that was meant', () => {
    const property = fc.property(samples({ unions: false }), ({ schema, value, sloppy }) => {
      expect(fitValue(schema, sloppy, [])).toEqual({ value, issues: [] });
    });
    return fc.assert(property, runs);
  });

  it('is idempotent, and does not change what was sent', () => {
    const property = fc.property(cases, ({ schema, sent }) => {
      const before = JSON.stringify(sent);
      const once = fitValue(schema, sent, []);
      expect(fitValue(schema, once.value, [])).toEqual(once);
      expect(JSON.stringify(sent)).toBe(before);
    });
    return fc.assert(property, { ...runs, numRuns: 3000 });
  });

  it('gives execute only input that fits, and the agent issues otherwise', async () => {
    const { add, agent, errors } = setUp();
    const inputSchema = signal({});
    const execute = (input: unknown) => ({ fits: Check(inputSchema(), input) });
    add(() => tool('a', { inputSchema: inputSchema(), execute }));
    const codes = new Set();
    const property = fc.asyncProperty(cases, async ({ schema, sent }) => {
      inputSchema.set(schema);
      const { fits, code, issues }: any = await agent.call('a', sent);
      expect(fits ?? issues.length > 0).toBe(true);
      codes.add(code);
    });
    await fc.assert(property, { ...runs, numRuns: 300 });
    expect([codes, errors]).toEqual([new Set([undefined, 'invalid_input']), []]);
  }, 30_000);
});

import { finalize, NEVER, of } from 'rxjs';
import { fc } from '../spec-support/arbitraries';
import { gate, setUp, tool } from '../spec-support/set-up';
import { ToolError } from '../types/tool-error';

const inputSchema = { properties: { n: { type: 'number' } } };

describe('the account of calls', () => {
  it('has a start with the input as sent, and an end with the result', async () => {
    const { add, agent, calls, events } = setUp();
    add(tool('a', { inputSchema }));
    await agent.call('a', { n: '1' });
    const result = await agent.call('a', { n: 'x' });
    const end = { type: 'end', toolName: 'a', durationMs: expect.any(Number) };
    expect(calls).toEqual([
      { type: 'start', id: 1, toolName: 'a', input: { n: '1' } },
      { ...end, id: 1, outcome: 'ok', result: { n: 1 } },
      { type: 'start', id: 2, toolName: 'a', input: { n: 'x' } },
      { ...end, id: 2, outcome: 'failed', result },
    ]);
    expect(events).toEqual(['toolchange', 'toolactivated a']);
  });

  it("ends at the agent's abort, though the tool goes on", async () => {
    const { add, agent, calls, events, errors } = setUp();
    const { execute, started, finish } = gate();
    const ref = add(tool('a', { execute }));
    const caller = new AbortController();
    const answer = agent.call('a', {}, caller);
    const signal = await started;
    caller.abort('enough');
    await expect(answer).rejects.toBe('enough');
    expect([signal.aborted, ref.running()]).toEqual([true, false]);
    finish(Promise.reject(signal.reason));
    await agent.listTools();
    expect(calls).toMatchObject([{ type: 'start' }, { outcome: 'cancelled' }]);
    expect([events, errors]).toEqual([['toolchange', 'toolactivated a', 'toolcancel a'], []]);
  });

  it('never starts for a signal that has aborted', async () => {
    const { add, agent, calls } = setUp();
    add(tool('a'));
    await expect(agent.call('a', {}, { signal: AbortSignal.abort('no') })).rejects.toBe('no');
    expect(calls).toEqual([]);
  });

  it('ends each call exactly once, whenever it is aborted', async () => {
    const { add, service, calls, names } = setUp();
    let subscriptions = 0;
    const behaviours = {
      value: () => 1,
      promise: async () => 1,
      observable: () => of(1),
      refusal: () => Promise.reject(new ToolError('No.')),
      crash: () => JSON.parse('!'),
      endless: () => (subscriptions++, NEVER.pipe(finalize(() => subscriptions--))),
    };
    const refs = Object.entries(behaviours).map(([name, execute]) =>
      add(tool(name, { inputSchema, execute })),
    );
    await names();
    const plan = fc.tuple(
      fc.constantFrom(...Object.keys(behaviours)),
      fc.constantFrom(1, 'x'),
      fc.nat(60),
    );
    const outcomes = new Set();

    const property = fc.asyncProperty(fc.array(plan, { maxLength: 6 }), async (plans) => {
      calls.length = 0;
      const run = async ([name, n, microtasks]) => {
        const caller = new AbortController();
        const answer = service.executeTool(name, { n }, caller).catch(() => undefined);
        for (let turn = 0; turn < microtasks; turn++) await undefined;
        caller.abort();
        await answer;
      };
      await Promise.all(plans.map(run));
      await names();
      const ids = (type: string) => calls.filter((call) => call.type === type).map(({ id }) => id);
      expect(ids('end').sort((a, b) => a - b)).toEqual(ids('start'));
      expect([subscriptions, refs.some((ref) => ref.running())]).toEqual([0, false]);
      for (const call of calls) if (call.type === 'end') outcomes.add(call.outcome);
    });
    await fc.assert(property, { seed: 2, numRuns: 150 });
    expect(outcomes).toEqual(new Set(['ok', 'failed', 'cancelled']));
  }, 30_000);
});

import { DOCUMENT, inject } from '@angular/core';
import { from, map, NEVER } from 'rxjs';
import {
  provideModelContext,
  ToolError,
  type ToolInterceptor,
  withToolInterceptors,
} from './public-api';
import { gate, setUp, tool } from './spec-support/set-up';

const intercepted = (...interceptors: ToolInterceptor[]) =>
  setUp(provideModelContext(withToolInterceptors(interceptors)));

describe('withToolInterceptors', () => {
  it('wraps in order, each in an injection context', async () => {
    const wrap =
      (label: string): ToolInterceptor =>
      async (call, next) => {
        expect(inject(DOCUMENT)).toBe(document);
        await undefined;
        return `${label}(${await next(call)})`;
      };
    const { add, agent } = intercepted(wrap('outer'), wrap('inner'));
    add(tool('a', { execute: () => 'tool' }));
    expect(await agent.call('a')).toBe('outer(inner(tool))');
  });

  it('sees checked input only', async () => {
    const interceptor = jest.fn((call, next) => next(call));
    const { add, agent } = intercepted(interceptor);
    const annotations = { consequentialHint: true };
    add(tool('a', { annotations, inputSchema: { properties: { n: { type: 'number' } } } }));
    await agent.call('a', { n: 'many' });
    await agent.call('a', { n: '2' });
    expect(interceptor.mock.calls.map(([call]) => call)).toEqual([
      { toolName: 'a', input: { n: 2 }, annotations, signal: expect.any(AbortSignal) },
    ]);
  });

  it('can change the input, and the result through an Observable', async () => {
    const { add, agent } = intercepted((call, next) =>
      from(next({ ...call, input: { n: 1 } })).pipe(map((data) => ({ data }))),
    );
    add(tool('a'));
    expect(await agent.call('a')).toEqual({ data: { n: 1 } });
  });

  it('can refuse, and the tool is then never activated', async () => {
    const { add, agent, events } = intercepted(() => Promise.reject(new ToolError('Sign in.')));
    const execute = jest.fn();
    add(tool('a', { execute }));
    expect(await agent.call('a')).toEqual({
      ok: false,
      isError: true,
      code: 'refused',
      message: 'Sign in.',
    });
    expect(execute).not.toHaveBeenCalled();
    expect(events).toEqual(['toolchange']);
  });

  it('can retry, with one toolactivated', async () => {
    const { add, agent, events, errors } = intercepted((call, next) =>
      next(call).catch(() => next(call)),
    );
    add(tool('a', { execute: jest.fn().mockRejectedValueOnce(new Error()).mockReturnValue(2) }));
    expect(await agent.call('a')).toBe(2);
    expect([events, errors]).toEqual([['toolchange', 'toolactivated a'], []]);
  });

  it('can end an Observable with a signal of its own, which is no success', async () => {
    const deadline = new AbortController();
    const { add, agent } = intercepted((call, next) => next({ ...call, signal: deadline.signal }));
    const execute = () => {
      queueMicrotask(() => deadline.abort(new ToolError('Too slow.')));
      return NEVER;
    };
    add(tool('a', { execute }));
    expect(await agent.call('a')).toMatchObject({ code: 'refused', message: 'Too slow.' });
  });

  it('gives cancelled when the owner goes before the tool runs', async () => {
    const { execute: confirm, started, finish } = gate();
    const { add, agent, calls } = intercepted((call, next) =>
      confirm({}, call).then(() => next(call)),
    );
    const execute = jest.fn();
    const { owner } = add(tool('a', { execute }));
    const answer = agent.call('a');
    await started;
    owner.destroy();
    finish(true);
    expect(await answer).toMatchObject({ ok: false, code: 'cancelled' });
    expect(calls[1]).toMatchObject({ outcome: 'cancelled' });
    expect(execute).not.toHaveBeenCalled();
  });
});

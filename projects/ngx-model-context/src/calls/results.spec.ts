import { ErrorHandler } from '@angular/core';
import { EMPTY, Observable, of, range, tap, throwError } from 'rxjs';
import { setUp, tool } from '../spec-support/set-up';
import { ToolError } from '../types/tool-error';

async function answerOf(execute: () => unknown, ...providers: unknown[]) {
  const { add, agent, errors, calls } = setUp(providers);
  add(tool('a', { execute }));
  return { result: await agent.call('a'), errors, end: calls[1] };
}

const cycle: any = {};
cycle.self = cycle;
const secret = new Error('secret');

describe('a result', () => {
  it.each<[string, () => unknown, unknown]>([
    ['undefined', () => undefined, { ok: true }],
    ['null', () => null, null],
    ['false', () => false, false],
    ['text that looks like JSON', () => '42', '42'],
    ['a Date', () => ({ at: new Date(0) }), { at: '1970-01-01T00:00:00.000Z' }],
    ['its own ok: false', () => ({ ok: false, code: 'mine' }), { ok: false, code: 'mine' }],
    ['a promise', async () => 1, 1],
    ['an Observable', () => of(1, 2), 1],
    ['an empty Observable', () => EMPTY, { ok: true }],
    ['a promised Observable', async () => of(1), 1],
  ])('of %s is a success', async (_, execute, result) => {
    expect(await answerOf(execute)).toEqual({
      result,
      errors: [],
      end: expect.objectContaining({ outcome: 'ok', result }),
    });
  });

  it('unsubscribes after the first value', async () => {
    const teardown = jest.fn();
    await answerOf(() => new Observable((subscriber) => (subscriber.next(1), teardown)));
    expect(teardown).toHaveBeenCalledTimes(1);
  });

  it('stops a source that emits without a pause', async () => {
    const emitted = jest.fn();
    expect((await answerOf(() => range(1, 1000).pipe(tap(emitted)))).result).toBe(1);
    expect(emitted).toHaveBeenCalledTimes(1);
  });

  it.each([
    [new ToolError('No.'), 'refused'],
    [new ToolError('No.', { code: 'sold_out' }), 'sold_out'],
  ])("carries a ToolError's text and code", async (error, code) => {
    expect(await answerOf(() => throwError(() => error))).toMatchObject({
      result: { ok: false, code, message: 'No.' },
      errors: [],
      end: { outcome: 'failed' },
    });
  });

  it.each<[string, () => unknown]>([
    ['a throw', () => JSON.parse('secret')],
    ['a rejection', () => Promise.reject(secret)],
    ['a rejection with text', () => Promise.reject('secret')],
    ['a rejection with nothing', () => Promise.reject()],
    ['a rejection shaped like a failure', () => Promise.reject({ ok: false, message: 'secret' })],
    ["an abort that is not the agent's", () => AbortSignal.abort().throwIfAborted()],
    ["an Observable's error", () => throwError(() => secret)],
    ['a cycle', () => cycle],
    ['a BigInt', () => ({ secret: 1n })],
    ['a function', () => () => 'secret'],
    ['a Map', () => ({ secret: new Map([[1, 2]]) })],
    ['a promise inside', () => ({ secret: Promise.resolve(1) })],
    ['an Observable inside', () => ({ secret: of(1) })],
  ])('of %s is failed, reported, and tells nothing', async (_, execute) => {
    const { result, errors, end } = await answerOf(execute);
    expect(result).toMatchObject({ ok: false, code: 'failed' });
    expect(JSON.stringify(result)).not.toContain('secret');
    expect(errors).toHaveLength(1);
    expect(end).toMatchObject({ outcome: 'failed' });
  });

  it('still arrives when ErrorHandler rethrows', async () => {
    const log = jest.spyOn(console, 'error').mockImplementation();
    const handleError = (error: unknown) => {
      throw error;
    };
    const handler = { provide: ErrorHandler, useValue: { handleError } };
    expect(await answerOf(() => Promise.reject(secret), handler)).toMatchObject({
      result: { code: 'failed' },
      end: { outcome: 'failed' },
    });
    expect(log).toHaveBeenCalledWith(secret);
    log.mockRestore();
  });
});

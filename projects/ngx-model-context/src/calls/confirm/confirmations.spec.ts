import { Location } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import {
  provideModelContext,
  provideTools,
  withConfirmation,
  withToolInterceptors,
} from 'ngx-model-context';
import { of } from 'rxjs';
import { gate, setUp, tool } from '../../spec-support/set-up';

const pass = (ms: number) => jest.advanceTimersByTimeAsync(ms);

/** An app whose user answers when the test says so. */
async function withSlowUser() {
  const asked: { question: string; signal: AbortSignal; answer(agrees: boolean): void }[] = [];
  const ask = (question: string, { signal }) =>
    new Promise<boolean>((answer) => asked.push({ question, signal, answer }));
  const record = { name: 'A' };
  const execute = jest.fn();
  const remove = tool('remove', { confirm: () => `Delete ${record.name}?`, execute });
  const app = setUp(provideModelContext(withConfirmation(ask)), provideTools([remove]));
  await app.names();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
  return { ...app, asked, record, execute };
}

afterEach(() => jest.useRealTimers());

describe('confirm', () => {
  it("is played by the test's answer, which is no by default", async () => {
    const { add, agent, events } = setUp();
    add(tool('pay', { confirm: ({ n }) => (Number(n) > 5 ? `Pay ${n}?` : undefined) }));
    expect(await agent.call('pay', { n: 9 })).toMatchObject({ code: 'declined', isError: true });
    expect(events).toEqual(['toolchange']);
    expect(await agent.call('pay', { n: 1 })).toEqual({ n: 1 });
    const both = [false, true].map((confirm) => agent.call('pay', { n: 9 }, { confirm }));
    expect(await Promise.all(both)).toMatchObject([{ code: 'declined' }, { n: 9 }]);
  });

  it('takes only true for a yes, from an Observable too', async () => {
    const answers = [of(true), of(undefined), 'yes'];
    const { add, agent } = setUp(
      provideModelContext(withConfirmation(() => answers.shift() as never)),
    );
    add(tool('pay', { confirm: () => 'Pay?' }));
    const results = [await agent.call('pay'), await agent.call('pay'), await agent.call('pay')];
    expect(results).toMatchObject([{}, { code: 'declined' }, { code: 'declined' }]);
    expect(results[0]).toEqual({});
  });

  it('asks one question at a time, and takes 45 s of silence for a no', async () => {
    const { agent, asked, execute } = await withSlowUser();
    const answers = Promise.all([agent.call('remove'), agent.call('remove')]);
    await pass(100);
    expect(asked).toHaveLength(1);
    asked[0].answer(true);
    await pass(45_000);
    expect(await answers).toMatchObject([{ ok: true }, { code: 'declined' }]);
    expect([asked[1].signal.aborted, execute.mock.calls.length]).toEqual([true, 1]);
  });

  it.each(['page', 'record'])('runs nothing if the %s changes meanwhile', async (what) => {
    const { agent, asked, record, execute } = await withSlowUser();
    const answer = agent.call('remove');
    await pass(100);
    if (what === 'page') TestBed.inject(Location).go('/other');
    else record.name = 'B';
    asked[0].answer(true);
    expect(await answer).toMatchObject({ code: 'cancelled' });
    expect(execute).not.toHaveBeenCalled();
  });

  it('withdraws the question when the agent cancels', async () => {
    const { agent, asked, errors } = await withSlowUser();
    const caller = new AbortController();
    const answer = agent.call('remove', {}, caller).catch(String);
    await pass(100);
    caller.abort('enough');
    await pass(100);
    expect([await answer, asked[0].signal.aborted, errors]).toEqual(['enough', true, []]);
  });
});

it.each([
  ['page', { code: 'cancelled' }],
  ['root', { ran: true }],
])('after a navigation while an interceptor waits, a %s tool gives %j', async (name, result) => {
  const { execute, started, finish } = gate();
  const { add, agent } = setUp(
    provideModelContext(
      withToolInterceptors([(call, next) => execute({}, call).then(() => next(call))]),
    ),
    provideTools([tool('root')]),
  );
  add(tool('page'));
  const answer = agent.call(name, { ran: true });
  await started;
  TestBed.inject(Location).go('/c/2');
  finish(undefined);
  expect(await answer).toMatchObject(result);
});

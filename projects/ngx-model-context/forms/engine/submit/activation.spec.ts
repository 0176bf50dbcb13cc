import { Activation, type CallSteps } from './activation';

const rest = () => jest.advanceTimersByTimeAsync(0);
const cancelled = () => 'cancelled';

function deferred<T>() {
  let resolve!: (value: T) => void;
  return { promise: new Promise<T>((done) => (resolve = done)), resolve };
}

async function start(given: Partial<CallSteps> = {}, waitMs = 1000) {
  const log: string[] = [];
  const seen: { answer?: unknown; outcome?: unknown } = {};
  const note = (name: string) => () => void log.push(name);
  const call = new Activation(
    {
      fill: async () => undefined,
      settle: async () => false,
      submit: note('submit'),
      waitForUser: note('wait'),
      fail: (error) => Promise.reject(`restored after ${error}`),
      answerEarly: (outcome) => {
        void outcome.then((result) => (seen.outcome = result));
        return `early while ${call.phase}`;
      },
      submitted: note('submitted'),
      cancelled: note('cancelled'),
      ended: note('ended'),
      ...given,
    },
    waitMs,
  );
  call.answer.then(
    (answer) => (seen.answer = answer),
    (error) => (seen.answer = { error }),
  );
  void call.start();
  await rest();
  const attempt = () => {
    const [verdict, result] = [deferred<boolean>(), deferred<string>()];
    void call.attempted({ isTaken: verdict.promise, answer: () => result.promise });
    return {
      decide: (isTaken: boolean) => (verdict.resolve(isTaken), rest()),
      finish: () => (result.resolve('saved'), rest()),
    };
  };
  return { call, log, seen, attempt };
}

describe('Activation', () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  it('waits through an attempt that is held back, and answers the one that is taken', async () => {
    const { call, log, seen, attempt } = await start();
    await attempt().decide(false);
    expect([call.phase, call.isBusy]).toEqual(['waiting', false]);
    const second = attempt();
    await second.decide(true);
    call.cancel(cancelled);
    await jest.advanceTimersByTimeAsync(5000);
    expect([seen, call.isBusy]).toEqual([{}, true]);
    await second.finish();
    expect(seen).toEqual({ answer: 'saved' });
    expect(log).toEqual(['wait', 'wait', 'submitted', 'ended']);
  });

  it('waits for the user when its own press starts nothing', async () => {
    const { log } = await start({ settle: async () => true });
    expect(log).toEqual(['submit', 'wait']);
  });

  it('keeps the outcome of a submit that comes after the wait, whatever the agent aborts', async () => {
    const { call, seen, attempt } = await start();
    await jest.advanceTimersByTimeAsync(1000);
    call.abort(cancelled);
    const late = attempt();
    await late.decide(true);
    await late.finish();
    expect(seen).toEqual({ answer: 'early while waiting', outcome: 'saved' });
  });

  it.each([
    [true, 'saved'],
    [false, 'cancelled'],
  ])('lets an attempt (taken: %p) decide about a cancel during it', async (isTaken, answer) => {
    const { call, seen, attempt } = await start();
    const pressed = attempt();
    call.cancel(cancelled);
    await pressed.decide(isTaken);
    await pressed.finish();
    expect(seen).toEqual({ answer });
  });

  it('does not say "awaiting" while an attempt is undecided', async () => {
    const { seen, attempt } = await start();
    const pressed = attempt();
    await jest.advanceTimersByTimeAsync(1000);
    expect(seen).toEqual({});
    await pressed.decide(false);
    expect(seen).toEqual({ answer: 'early while waiting' });
  });

  it('frees the form, and keeps the outcome, when the agent aborts after the submit', async () => {
    const { call, log, seen, attempt } = await start();
    const pressed = attempt();
    await pressed.decide(true);
    expect(call.abort(cancelled)).toBe('early while submitting');
    expect(call.isBusy).toBe(false);
    await pressed.finish();
    expect(seen.outcome).toBe('saved');
    expect(log).not.toContain('cancelled');
  });

  it.each(['fill', 'settle'])('never submits after a cancel during the %s', async (step) => {
    const slow = deferred<never>();
    const { call, log, seen } = await start({
      settle: async () => true,
      [step]: () => slow.promise,
    });
    expect(call.isBusy).toBe(true);
    call.cancel(cancelled);
    call.cancel(cancelled);
    slow.resolve(true as never);
    await rest();
    expect([seen, log]).toEqual([{ answer: 'cancelled' }, ['ended', 'cancelled']]);
  });

  it('tidies up before it answers a failure', async () => {
    const { call, seen } = await start({ settle: () => Promise.reject('errors') });
    expect([seen, call.isBusy]).toEqual([{ answer: { error: 'restored after errors' } }, false]);
  });

  it.each([
    [0, { answer: 'early while waiting' }],
    [Infinity, {}],
  ])('takes a wait of %p literally', async (waitMs, expected) => {
    const { seen } = await start({}, waitMs);
    if (waitMs) await jest.advanceTimersByTimeAsync(2 ** 32);
    expect(seen).toEqual(expected);
  });
});

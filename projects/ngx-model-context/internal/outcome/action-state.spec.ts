import { type ActionState, type ActionEvent, isBusy, reduce, initialState } from './action-state';

const event = (type: string, rest = {}) => ({ type, ...rest }) as ActionEvent;
const attempt = (isValid = true, by: unknown = 'save') =>
  event('attempted', { isValid, by, at: 0 });
const interrupt = (cause: string, at = 5000) => event('interrupted', { cause, at });
const [filled, ready, heard, actedOn, handled, timeUp] = 'filled ready heard actedOn handled timeUp'
  .split(' ')
  .map((type) => event(type));
const play = (...events: ActionEvent[]): ActionState =>
  [filled, ready, ...events].reduce(reduce, initialState('submit'));

describe('the state of a submit', () => {
  it('waits through an attempt that is held back, and goes on with one that is taken', () => {
    const heldBack = [attempt(false), heard, handled];
    expect(play(...heldBack).phase).toBe('waiting');
    expect(play(...heldBack, attempt(), heard, handled).phase).toBe('taken');
  });

  it('takes an invalid form only if the app is seen to act on it', () => {
    expect(play(attempt(false), actedOn, handled).phase).toBe('taken');
    expect(play(attempt(false), interrupt('reset'), handled)).toMatchObject({
      phase: 'taken',
      formWent: 'reset',
    });
  });

  it('decides an attempt before it minds the time or a cancel', () => {
    expect(play(attempt(), timeUp).isAnsweredEarly).toBe(false);
    expect(play(attempt(), timeUp, handled).isAnsweredEarly).toBe(true);
    expect(play(attempt(), timeUp, heard, handled).isAnsweredEarly).toBe(false);
    expect(play(attempt(), interrupt('user'), handled).interruption?.cause).toBe('user');
    expect(play(attempt(), interrupt('user'), heard, handled).phase).toBe('taken');
  });

  it('outlives an abort once the agent has had its answer', () => {
    expect(play(interrupt('agent')).phase).toBe('over');
    expect(play(timeUp, interrupt('agent')).phase).toBe('waiting');
    expect(play(attempt(), interrupt('agent'), handled).phase).toBe('over');
  });

  it("answers early while the app's dialog asks, and still ends with the evidence", () => {
    const asked = event('interim', { isQuestion: true, page: { dialog: { title: 'Sure?' } } });
    expect(play(asked).interim).toBeUndefined();
    const asking = play(attempt(), heard, handled, asked);
    expect(asking).toMatchObject({ phase: 'taken', isAnsweredEarly: true });
    expect(reduce(asking, event('rested', { evidence: { writes: { type: 'none' } } })).phase).toBe(
      'over',
    );
  });

  it('frees the form when the agent aborts after the submit', () => {
    const taken = play(attempt(), heard, handled);
    expect(isBusy(taken)).toBe(true);
    const aborted = reduce(taken, interrupt('agent'));
    expect([aborted.phase, isBusy(aborted)]).toEqual(['taken', false]);
  });

  it.each([
    [
      'an unknown button',
      [event('clicked', { button: { label: 'OK', mayHaveSaved: true } })],
      5000,
      true,
    ],
    [
      'a known other button',
      [event('clicked', { button: { label: 'No', mayHaveSaved: false } })],
      0,
      false,
    ],
    ['the save button just now', [attempt(false), handled], 500, true],
    ['the save button long ago', [attempt(false), handled], 5000, false],
  ])(
    'knows whether a form that goes after %s may have been saved',
    (_, events, at, mayHaveSaved) => {
      expect(play(...events, interrupt('removed', at)).interruption).toEqual({
        cause: 'removed',
        mayHaveSaved,
      });
    },
  );

  it('ends once', () => {
    const over = play(interrupt('user'));
    const later = [
      attempt(),
      handled,
      timeUp,
      interrupt('reset'),
      event('failed'),
      event('rested'),
    ];
    expect(later.reduce(reduce, over)).toBe(over);
  });
});

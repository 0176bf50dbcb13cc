import { type ActionState, initialState } from './action-state';
import { answerFor } from './answer';
import type { DialogAnswer, Evidence } from './evidence';
import { wasTurnedDown } from './judge';
import type { Writes } from './requests/app-request';

const call: any = { failure: (code, message, details) => ({ code, message, ...details }) };
const NONE: Writes = { type: 'none' };
const POSTED: Writes = { type: 'accepted', isSurelyWrite: false, hasForeignFailure: false };
const PUT: Writes = { ...POSTED, isSurelyWrite: true };
const failed = (status: number, more = {}): Writes => ({
  type: 'failed',
  failure: { status, cause: 'status', isRefusal: status >= 400 && status < 500, ...more },
  isAllRefused: status >= 400 && status < 500,
  hasUnknown: false,
});
const dialog = (more: Partial<DialogAnswer>): DialogAnswer => ({
  closedBy: 'outside',
  isNotice: false,
  hadEndedWell: false,
  writesBefore: NONE,
  writesAfter: NONE,
  ...more,
});
const answer = (evidence: Partial<Evidence>, kind: ActionState['kind'] = 'submit'): any =>
  answerFor(
    { ...initialState(kind), phase: 'over', evidence: { writes: NONE, ...evidence } },
    {},
    call,
  );

describe('an answer', () => {
  it('is plain where the server accepted every write', () => {
    const page = { url: '/' };
    expect(answer({ writes: POSTED, formWent: true, page })).toEqual({
      ok: true,
      status: 'saved',
      accepted: true,
      page,
    });
    expect(answer({ writes: POSTED })).toMatchObject({ status: 'handed_over', accepted: true });
    expect(answer({ writes: POSTED }, 'press')).toEqual({
      ok: true,
      status: 'pressed',
      accepted: true,
    });
    expect(answer({ writes: POSTED }, 'apply')).toEqual({
      ok: true,
      status: 'applied',
      accepted: true,
    });
    expect(answer({ writes: POSTED, endedWell: 'action', page })).toEqual({
      ok: true,
      status: 'submitted',
    });
  });

  it('tells a save that did nothing from one that is not confirmed, and invites no second', () => {
    const messages = [{ isEmpty: true }, { formWent: true }].map((each) => answer(each).message);
    expect(messages[0]).toContain('nothing was seen to happen');
    expect(messages[1]).not.toContain('nothing was seen');
    expect(messages.join()).not.toContain('again');
  });

  it.each([
    ['a refusal', { writes: failed(422) }, true],
    ['a broken server', { writes: failed(503) }, false],
    ['the network', { writes: failed(0) }, false],
    ['a refusal that may be retried', { writes: failed(429), mayRetry: true }, false],
    ['a refusal beside a good action', { writes: failed(429), endedWell: 'action' }, false],
    ['a refusal beside a form that closed', { writes: failed(429), formWent: true }, false],
  ] as const)('denies a save only where it can: %s', (_, evidence, isDenied) => {
    const { code, message } = answer(evidence);
    expect([code, message.includes('It was not saved')]).toEqual(['request_failed', isDenied]);
    expect(wasTurnedDown(evidence)).toBe('request');
  });

  it("lets the app's response stand against a status, and not against a body", () => {
    const own = { endedWell: 'response', value: { id: 1 } } as const;
    expect(answer({ ...own, writes: failed(422) })).toEqual({ id: 1 });
    expect(answer({ ...own, writes: failed(200, { cause: 'graphql' }) }).code).toBe(
      'request_failed',
    );
  });

  it("prefers errors on fields, and the app's own words, to a failed request", () => {
    const writes = failed(422);
    const error = new Error();
    expect(answer({ writes, errors: { issues: [], areReturned: false } }).code).toBe(
      'submit_failed',
    );
    expect(() => answer({ writes, thrown: { error, code: 'refused' } })).toThrow(error);
    expect(answer({ writes, thrown: { error } }).code).toBe('request_failed');
    expect(answer({ thrown: { error, status: 400 } })).toMatchObject({
      code: 'request_failed',
      status: 400,
    });
  });

  it.each([
    ['no, and nothing sent', { wasDeclined: true }, 'declined'],
    ['no, beside a POST', { wasDeclined: true, writes: POSTED }, 'outcome_unknown'],
    ['no, on the way to a PUT', { wasDeclined: true, writes: PUT }, 'pressed'],
    ['Escape', { dialog: dialog({}) }, 'declined'],
    [
      'Escape after a POST',
      { writes: POSTED, dialog: dialog({ writesBefore: POSTED }) },
      'outcome_unknown',
    ],
    [
      'Escape on a notice',
      { writes: POSTED, dialog: dialog({ writesBefore: POSTED, isNotice: true }) },
      'pressed',
    ],
    ["the agent's close_dialog", { dialog: dialog({ closedBy: 'agent' }) }, 'cancelled'],
  ] as const)('follows the user: %s', (_, evidence, expected) => {
    const { code, status } = answer(evidence, 'press');
    expect(code ?? status).toBe(expected);
  });

  it('takes no query before a question for a save', () => {
    const cancelled = dialog({ closedBy: 'inside', label: 'Cancel', writesBefore: POSTED });
    expect(answer({ writes: POSTED, dialog: cancelled }, 'press')).toEqual({
      ok: true,
      pressed: 'Cancel',
    });
  });
});

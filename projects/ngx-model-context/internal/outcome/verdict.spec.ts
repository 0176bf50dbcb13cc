import { type Course, type Evidence, startCourse } from './course';
import { verdict, wasTurnedDown } from './verdict';

const call: any = { failure: (code, message, details) => ({ code, message, ...details }) };
const write = (key: string, failedStatus?: number) => ({ key, writes: true, failedStatus });
const ended = (evidence: Partial<Evidence>, kind: Course['kind'] = 'submit'): Course => ({
  ...startCourse(kind),
  phase: 'over',
  evidence: { requests: [], ...evidence },
});
const answer = (...course: Parameters<typeof ended>): any => verdict(ended(...course), {}, call);

describe('the verdict', () => {
  it.each([
    ['a refused write', [write('a', 422)], 422, 'It was not saved'],
    ['a broken server', [write('a', 503)], 503, 'may have been saved'],
    ['the network', [write('a', 0)], 0, 'may have been saved'],
    ['one write of two', [write('a'), write('b', 409)], 409, 'may have been saved'],
    ['a retry that failed too', [write('a', 401), write('a', 403)], 403, 'It was not saved'],
  ])('is request_failed after %s', (_, requests, status, words) => {
    for (const kind of ['submit', 'press'] as const) {
      expect(answer({ requests }, kind)).toEqual({
        code: 'request_failed',
        status,
        message: expect.stringContaining(words),
      });
    }
    expect(wasTurnedDown(ended({ requests }))).toBe('request');
  });

  it('minds neither a failed read nor a write whose retry succeeded', () => {
    const requests = [{ key: 'r', writes: false, failedStatus: 500 }, write('a', 401), write('a')];
    expect(answer({ requests }).status).toBe('handed_over');
    expect(answer({ requests }, 'press')).toEqual({ ok: true, status: 'pressed' });
  });

  it("lets the app's response stand, and not an action that ignored its failed request", () => {
    const requests = [write('a', 422)];
    expect(answer({ requests, endedWell: 'response', value: { id: 1 } })).toEqual({ id: 1 });
    expect(answer({ requests, endedWell: 'action' }).code).toBe('request_failed');
    expect(answer({ endedWell: 'action' })).toEqual({ ok: true, status: 'submitted' });
  });

  it("prefers errors on fields, and the app's own words, to a failed request", () => {
    const requests = [write('a', 422)];
    const error = new Error();
    expect(answer({ requests, errors: { issues: [], areReturned: false } }).code).toBe(
      'submit_failed',
    );
    expect(() => answer({ requests, thrown: { error, code: 'refused' } })).toThrow(error);
    expect(answer({ requests, thrown: { error } }).code).toBe('request_failed');
  });

  it("awaits the user in the app's dialog, and shows no other origin the page", () => {
    const course = { ...startCourse('press'), question: { dialog: { title: 'Sure?' } } };
    const asking = { code: 'awaiting_user', id: '1' };
    expect(verdict(course, { id: '1' }, call)).toMatchObject({ ...asking, page: course.question });
    expect(verdict(course, { id: '1' }, { ...call, isExposed: true })).toMatchObject({
      ...asking,
      page: undefined,
    });
  });

  it("tells what came of the app's dialog", () => {
    const page = { url: '/' };
    const answered = { label: 'Yes', page };
    expect(answer({ answered }, 'press')).toEqual({ ok: true, pressed: 'Yes', page });
    expect(answer({ answered, requests: [write('a', 409)] }, 'press').code).toBe('request_failed');
    expect(answer({ answered: { page } }, 'press').code).toBe('declined');
  });

  it('is declined after a refused confirm(), unless the app saved all the same', () => {
    expect(answer({ wasDeclined: true }, 'press').code).toBe('declined');
    expect(answer({ wasDeclined: true, requests: [write('a')] }, 'press').ok).toBe(true);
  });
});

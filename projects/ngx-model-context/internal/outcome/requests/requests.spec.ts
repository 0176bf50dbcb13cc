import { type AppRequest, failedRead, sumUpWrites } from './app-request';
import { classify } from './classify';
import { judgeResponse } from './judge-response';

let ticks = 0;

/** A request that has been answered before the next is sent. With no status the app cancelled it. */
function request(line: string, body?: unknown, status?: number, reply?: unknown): AppRequest {
  const [method, address] = line.split(' ');
  const url = new URL(address, 'https://app.example');
  const text = body?.constructor === Object || Array.isArray(body) ? JSON.stringify(body) : body;
  const sent = { method, url, body: text, isInTask: false, isSameOrigin: address.startsWith('/') };
  const made: AppRequest = { sent, ...classify(sent, false), sentAt: ++ticks, endedAt: ++ticks };
  made.ending = status === undefined ? { type: 'cancelled' } : judgeResponse(made, status, reply);
  return made;
}

describe('a request', () => {
  it.each([
    [{ query: '{ tasks { id } }' }, 'read'],
    [{ query: '# mutation\nquery Find { find(text: "} mutation") { id } }' }, 'read'],
    [{ query: 'fragment T on Task { id } mutation Add { add { ...T } }' }, 'write'],
    [{ query: 'query A { a } mutation B { b }', operationName: 'A' }, 'read'],
    [[{ query: 'query A { a }' }, { query: 'mutation B { b }' }], 'write'],
    [{ query: 'red shoes' }, 'post'],
    [{ operationName: 'A', extensions: { persistedQuery: {} } }, 'post'],
  ])('with the body %j is a %s', (body, kind) => {
    expect(request('POST /api', body).kind).toBe(kind);
  });

  it.each([
    [{ code: 500, msg: '失败' }, 'suspect'],
    [{ code: 'E_TAKEN', message: 'Taken' }, 'suspect'],
    [{ success: false }, 'suspect'],
    [{ status: 'error' }, 'suspect'],
    [{ errors: { name: ['taken'] } }, 'suspect'],
    ['<!DOCTYPE html><title>Sign in</title>', 'suspect'],
    [{ code: 0, msg: '', data: 7 }, 'accepted'],
    [{ code: '20000', msg: 'ok' }, 'accepted'],
    [{ id: 7, code: 500, message: 'A product' }, 'accepted'],
    [{ status: 'draft', errors: [], error: null }, 'accepted'],
    [undefined, 'accepted'],
  ])('that gets 200 and %j is %s', (reply, type) => {
    expect(request('POST /save', '', 200, reply).ending!.type).toBe(type);
  });

  it('denies a mutation only if its errors came before its work', () => {
    const send = (reply) =>
      request('POST /gql', { query: 'mutation { add { id } }' }, 200, reply).ending;
    expect(send({ data: { add: null }, errors: [{ path: ['add'] }] })).toMatchObject({
      isRefusal: true,
    });
    expect(send({ data: null, errors: [{ path: ['add', 'id'] }] })).toMatchObject({
      isRefusal: false,
    });
    expect(send({ data: { add: { userErrors: [{}] } } })).toMatchObject({ type: 'suspect' });
  });
});

describe('writes together', () => {
  const upload = () => {
    const data = new FormData();
    data.append('file', new File(['x'], 'a.png'));
    return data;
  };

  it.each([
    ['a retry', () => [request('POST /a', 'x', 429), request('POST /a', 'x', 200)], 'accepted'],
    ['another body', () => [request('POST /a', 'x', 422), request('POST /a', 'y', 200)], 'failed'],
    [
      'two uploads',
      () => [request('POST /a', upload(), 413), request('POST /a', upload(), 200)],
      'failed',
    ],
    [
      'a replaced write',
      () => [request('PUT /a?v=1', 'x'), request('PUT /a?v=2', 'y', 200)],
      'accepted',
    ],
    ['a cancelled write', () => [request('PUT /a', 'x'), request('PUT /b', 'y', 200)], 'failed'],
    ['a failed read', () => [request('GET /a', undefined, 500)], 'none'],
    [
      "a third party's failure",
      () => [request('POST /a', 'x', 201), request('POST https://t.example/', '', 429)],
      'accepted',
    ],
    [
      "a third party's success",
      () => [request('POST /a', 'x', 422), request('POST https://t.example/', '', 200)],
      'failed',
    ],
  ])('with %s', (_, requests, type) => {
    expect(sumUpWrites(requests()).type).toBe(type);
  });
});

describe("a list's reads", () => {
  it("fail for the rows, and not for a row's picture", () => {
    const rows = request('GET /rows', undefined, 200, []);
    const avatar = request('GET /avatar/7', undefined, 500);
    expect(failedRead([rows, avatar], { hasNewRows: true })).toBeUndefined();
    expect(failedRead([rows, avatar])).toMatchObject({ status: 500 });
    expect(failedRead([rows, request('GET /7.png', undefined, 404)])).toBeUndefined();
  });

  it('look refused only where no data came', () => {
    const read = (reply) => failedRead([request('GET /rows', undefined, 200, reply)]);
    expect(read({ code: 500, msg: 'No', data: null })).toMatchObject({ type: 'suspect' });
    expect(read({ code: 1, msg: 'Yes', data: [{}] })).toBeUndefined();
  });
});

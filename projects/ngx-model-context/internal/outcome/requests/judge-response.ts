import { isPlainObject } from 'ngx-model-context/internal/util';
import type { AppRequest, Ending } from './app-request';
import { operationsOf } from './classify';

const FLAGS = ['success', 'succeeded', 'isSuccess', 'ok'];
const CODES = [
  'code',
  'errcode',
  'errCode',
  'errno',
  'errorCode',
  'error_code',
  'status',
  'statusCode',
  'ret',
];
const WORDS = ['msg', 'message', 'errmsg', 'errMsg'];
const COMPLAINTS = ['error', 'errors', 'userErrors'];
const GOOD_CODE = /^(0+|2\d\d0*|ok|success(ful)?|true)?$/i;
const BAD_WORD = /^(error|fail(ed|ure)?)$/i;

/** What a response says by the usual conventions. A status of 0 is the network's failure. */
export function judgeResponse(request: AppRequest, status: number, body: unknown): Ending {
  if (!status || status >= 400)
    return { type: 'failed', status, cause: 'status', isRefusal: status >= 400 && status < 500 };

  const operations = operationsOf(request.sent);
  const isRead = request.kind === 'read';
  if (operations) {
    const replies = [body].flat().filter(isPlainObject);
    if (replies.some(({ errors }) => holdsSomething(errors)))
      return { type: 'failed', status, cause: 'graphql', isRefusal: replies.every(didNothing) };
    const payloads = replies.flatMap(({ data }) => Object.values(Object(data)));
    // A mutation may put its refusal in its payload.
    if (!isRead && payloads.some((each) => each === false || looksRefused(each)))
      return { type: 'suspect', status };
    if (request.kind === 'post') return { type: 'unknown' };
  }
  const isSuspect = isRead
    ? looksRefused(body) && !carriesData(body)
    : looksRefused(body) || body === false || isWebPage(body);
  return isSuspect
    ? { type: 'suspect', status }
    : { type: 'accepted', holdsList: !isRead && holdsList(body) };
}

export function isWebPage(body: unknown): boolean {
  return typeof body === 'string' && /^\s*<(!doctype html|html|head|body|form)\b/i.test(body);
}

/** An error deep in a mutation's result comes after its work was done. */
function didNothing({ data, errors }: Record<string, unknown>): boolean {
  const isDeep = (error: unknown): boolean => Object(error).path?.length > 1;
  return (
    holdsSomething(errors) &&
    Object.values(Object(data)).every((value) => value === null) &&
    ![errors].flat().some(isDeep)
  );
}

/** This is a guess, so it only ever adds a doubt. */
function looksRefused(body: unknown): boolean {
  if (!isPlainObject(body)) return false;
  if (FLAGS.some((key) => body[key] === false)) return true;
  if (COMPLAINTS.some((key) => holdsSomething(body[key]))) return true;
  // A saved record that is sent back may have a code or a status of its own.
  if ('id' in body) return false;
  const isEnvelope =
    [...WORDS, 'data'].some((key) => key in body) || Object.keys(body).length === 1;
  return CODES.some((key) => {
    const code = body[key];
    if (typeof code !== 'string' && typeof code !== 'number') return false;
    const isName = key === 'status' && Number.isNaN(Number(code));
    return isName ? BAD_WORD.test(`${code}`) : isEnvelope && !GOOD_CODE.test(`${code}`);
  });
}

/** Some servers say `code: 1` for a success. What counts for a read is whether the data came. */
function carriesData(body: unknown): boolean {
  return Object.entries(body as object).some(
    ([key, value]) =>
      !COMPLAINTS.includes(key) && typeof value === 'object' && holdsSomething(value),
  );
}

/** A list as it is, or in a page or an envelope. A record has an id, and may have lists of its own. */
function holdsList(body: unknown, depth = 2): boolean {
  if (Array.isArray(body)) return body.length > 0 || depth === 2;
  if (!depth || !isPlainObject(body) || 'id' in body) return false;
  return Object.values(body).some((value) => holdsList(value, depth - 1));
}

function holdsSomething(value: unknown): boolean {
  return typeof value === 'object' && value !== null
    ? Object.keys(value).length > 0
    : Boolean(value);
}

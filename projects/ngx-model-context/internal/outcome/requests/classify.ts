import { isPlainObject } from 'ngx-model-context/internal/util';
import type { AppRequest, Sent } from './app-request';

const READS = ['GET', 'HEAD', 'OPTIONS'];
const PICTURE = /\.(avif|gif|ico|jpe?g|png|svg|webp)$/i;
const DOCUMENT_START = /^\s*(\{|(query|mutation|subscription|fragment)\b[^{]*\{)/;
const STRINGS_AND_COMMENTS = /"""[^]*?"""|"(?:\\.|[^"\\])*"|#.*/g;
/** The library's own parsing must not pass through a wrapper that watches the app's. */
const { parse } = JSON;

interface Operation {
  /** A persisted operation comes without its text. */
  readonly type: 'query' | 'mutation' | 'persisted';
  readonly name: string;
  readonly variables: unknown;
}

/** What a request is, as far as what was sent tells. With `isQuery`, a plain POST reads. */
export function classify(
  sent: Sent,
  isQuery: boolean,
): Pick<AppRequest, 'kind' | 'endpoint' | 'parts' | 'isPicture'> {
  const { method, url, body } = sent;
  const operations = operationsOf(sent);
  const place = url.origin + url.pathname;
  if (!operations) {
    const kind = READS.includes(method)
      ? 'read'
      : method !== 'POST'
        ? 'write'
        : isQuery
          ? 'read'
          : 'post';
    return {
      kind,
      endpoint: place,
      parts: [method, url.href, ...partsOf(body)],
      isPicture: PICTURE.test(url.pathname),
    };
  }
  const has = (type: Operation['type']): boolean => operations.some((each) => each.type === type);
  const mayWrite = has('persisted') && method === 'POST' && !isQuery;
  const endpoint = `${place}#${operations.map(({ name }) => name).join()}`;
  return {
    kind: has('mutation') ? 'write' : mayWrite ? 'post' : 'read',
    endpoint,
    // A persisted operation that the server does not know is sent again with its text.
    parts: [endpoint, JSON.stringify(operations.map(({ variables }) => variables))],
    isPicture: false,
  };
}

/** The GraphQL operations in a request, if that is what it holds. */
export function operationsOf({ url, body }: Sent): Operation[] | undefined {
  const { searchParams } = url;
  const inUrl = {
    query: searchParams.get('query'),
    operationName: searchParams.get('operationName'),
    variables: searchParams.get('variables'),
    extensions: parseJson(searchParams.get('extensions')),
  };
  const operations = [parseJson(body) ?? inUrl].flat().map(operationIn);
  const isGraphQl = operations.length > 0 && operations.every(Boolean);
  return isGraphQl ? (operations as Operation[]) : undefined;
}

/** `undefined` for anything but JSON text. Angular strips the same guard against script inclusion. */
export function parseJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? parse(text.replace(/^\)\]\}',?\n/, '')) : undefined;
  } catch {
    return undefined;
  }
}

function operationIn(payload: unknown): Operation | undefined {
  if (!isPlainObject(payload)) return undefined;
  const { query, operationName, variables, extensions } = payload;
  const named = typeof operationName === 'string' ? operationName : '';
  if (typeof query !== 'string') {
    const isPersisted = isPlainObject(extensions) && 'persistedQuery' in extensions;
    return isPersisted ? { type: 'persisted', name: named, variables } : undefined;
  }
  const text = query.replace(STRINGS_AND_COMMENTS, '');
  if (!DOCUMENT_START.test(text)) return undefined;
  const mutations = [...text.matchAll(/(?:^|\})\s*mutation\b\s*(\w*)/g)].map(([, name]) => name);
  const isMutation = named ? mutations.includes(named) : mutations.length > 0;
  return { type: isMutation ? 'mutation' : 'query', name: named || query, variables };
}

/** Files are told apart by identity, since two may have one name and one size. */
function partsOf(body: unknown): unknown[] {
  if (body instanceof URLSearchParams) return [body.toString()];
  if (!(body instanceof FormData)) return [body ?? undefined];
  const parts: unknown[] = [];
  body.forEach((value, name) => parts.push(name, value));
  return parts;
}

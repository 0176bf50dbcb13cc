import { buildSchema, graphql } from 'graphql';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { serve } from '../../support/static-server.mjs';

/**
 * A name's first word says what the server does with it. `busy` is refused once, `late` is stored
 * and then answered with an error (and its retry with a conflict), and `signin` gets a web page. A number in it is a delay.
 */
export const PLANS = ['good', 'refused', 'broken', 'late', 'busy', 'signin', 'dropped'] as const;

const STATUS = {
  refused: 422,
  broken: 500,
  late: 500,
  busy: 429,
  forbidden: 403,
  missing: 404,
  large: 413,
};
const SCHEMA = buildSchema(`
  type Row { id: Int, name: String }
  type Query { rows(name: String!): [Row] }
  type Mutation { save(name: String!): Row }`);
const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };

/** A real server with a ledger. On 127.0.0.1 it is another origin than on localhost. */
export async function startServer(pages: Map<string, string>) {
  const stored: string[] = [];
  const seen = new Set<string>();

  /** Gives the status of the failure, if there is one. */
  function act(name: string, saves: boolean): number | undefined {
    const [plan] = name.split(' ');
    const isRetry = seen.has(name);
    seen.add(name);
    if (isRetry && plan === 'late') return 409;
    const status = isRetry && plan === 'busy' ? undefined : STATUS[plan];
    if (saves && plan !== 'slow' && (!status || plan === 'late')) stored.push(name);
    return status;
  }

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const send = (status: number, body?: unknown) =>
      void response
        .writeHead(status, { ...CORS, 'content-type': 'application/json' })
        .end(JSON.stringify(body));
    if (request.method === 'OPTIONS') return send(204);
    const [, , style, what] = request.url!.split('?')[0].split('/');
    const sent = await text(request).catch(() => '');
    if (style === 'track') return send(Number(what), {});
    const body = sent.startsWith('{') ? JSON.parse(sent) : {};
    const name: string =
      body.name ?? body.variables?.name ?? /filename="([^"]+)"/.exec(sent)?.[1] ?? '';
    const ms = name.startsWith('slow') ? 300 : Number(/ (\d+)ms/.exec(name)?.[1] ?? 0);
    await pause(ms, undefined, { ref: false });
    if (name.startsWith('dropped')) return void request.socket.destroy();
    if (name.startsWith('signin')) {
      return void response
        .writeHead(200, { ...CORS, 'content-type': 'text/html' })
        .end('<!doctype html><title>Sign in</title>');
    }

    const rows = [{ name: `${name} 1` }, { name: `${name} 2` }];
    if (style === 'graphql') {
      const resolve = (saves: boolean, value: object) => () => {
        const status = act(name, saves);
        if (status === 500 && name.startsWith('late'))
          return { id: () => Promise.reject(new Error('Broken')) };
        if (status) throw new Error('Refused');
        return value;
      };
      const rootValue = { save: resolve(true, { id: 7 }), rows: resolve(false, rows) };
      return send(
        200,
        await graphql({
          schema: SCHEMA,
          source: body.query,
          variableValues: body.variables,
          rootValue,
        }),
      );
    }
    const status = act(name, what === 'save');
    const data = what === 'save' ? { id: 7 } : rows;
    if (style === 'envelope')
      return send(
        200,
        status ? { code: status, msg: '已存在', data: null } : { code: 0, msg: '', data },
      );
    const problem = {
      title: 'Not valid',
      detail: 'That name is taken.',
      errors: [{ pointer: '#/name', detail: 'is taken' }],
    };
    return status ? send(status, problem) : send(what === 'save' ? 201 : 200, data);
  }

  const site = await serve('dist/e2e-outcome', {
    pages,
    headers: ({ pathname }) =>
      pathname.endsWith('.js') ? { 'cache-control': 'max-age=3600' } : {},
    api: answer,
  });
  new WebSocketServer({ server: site.server }).on('connection', (socket) =>
    socket.on('message', (data) => {
      const name = `${data}`;
      if (name.startsWith('slow')) return;
      const isStored = !/^(signin|dropped)/.test(name) && !act(name, true);
      socket.send(JSON.stringify({ name, isStored }));
    }),
  );
  return { ...site, stored };
}

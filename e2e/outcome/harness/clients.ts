import { HttpClient, provideHttpClient, withFetch, withXhr } from '@angular/common/http';
import { createEnvironmentInjector, EnvironmentInjector, inject } from '@angular/core';
import { InMemoryCache } from '@apollo/client';
import { Apollo, gql, provideApollo } from 'apollo-angular';
import { HttpLink } from 'apollo-angular/http';
import { catchError, defer, EMPTY, map, Observable, retry, Subject, switchMap, tap } from 'rxjs';

/** How an app talks to its server. */
export interface Backend {
  readonly style?: 'rest' | 'envelope' | 'graphql' | 'socket';
  /** GraphQL through `HttpClient` is Apollo Angular. `held` took hold of `fetch` at start-up. */
  readonly client?: 'httpFetch' | 'httpXhr' | 'fetch' | 'request' | 'held';
  readonly isElsewhere?: boolean;
  /** It tries once more, after this many milliseconds. */
  readonly retryMs?: number;
  /** It begins with a slow request, which `switchMap` cancels. */
  readonly replaces?: boolean;
  /** The status that its analytics get, on another origin. */
  readonly tracks?: number | 'beacon';
  /** What becomes of its form: it is reset after a success, or at once. */
  readonly resets?: 'afterSuccess' | 'atOnce';
}

const SAVE = 'mutation Save($name: String!) { save(name: $name) { id } }';
const ROWS = 'query Rows($name: String!) { rows(name: $name) { name } }';
const heldFetch = fetch.bind(window);
const elsewhere = () => location.origin.replace('localhost', '127.0.0.1');

/** Gives the way to save a name, or to search for one. The stream errors where the app sees a failure. */
export function injectSend() {
  const root = inject(EnvironmentInjector);
  const injectors = Object.fromEntries(
    Object.entries({ httpFetch: withFetch(), httpXhr: withXhr() }).map(([name, backend]) => {
      const apollo = provideApollo(() => ({
        link: inject(HttpLink).create({ uri: (operation) => operation.getContext()['url'] }),
        cache: new InMemoryCache(),
      }));
      return [
        name,
        createEnvironmentInjector([provideHttpClient(backend), HttpLink, apollo], root),
      ];
    }),
  );
  const socket = new WebSocket(location.origin.replace('http', 'ws'));
  Object.assign(window, { socket });

  return (name: string, backend: Backend = {}, what: 'save' | 'rows' = 'save'): Observable<any> => {
    const { style = 'rest', client = 'httpFetch', isElsewhere } = backend;
    const url = `${isElsewhere ? elsewhere() : ''}/api/${style === 'graphql' ? style : `${style}/${what}`}`;
    const text = what === 'save' ? SAVE : ROWS;
    if (style === 'socket') return overSocket(socket, name);
    if (style === 'graphql' && client in injectors) {
      const apollo = injectors[client].get(Apollo);
      const options = { variables: { name }, context: { url }, fetchPolicy: 'no-cache' } as const;
      const sent: Observable<any> =
        what === 'save'
          ? defer(() => apollo.mutate({ mutation: gql(text), ...options }))
          : defer(() => apollo.query({ query: gql(text), ...options }));
      return sent.pipe(map(({ data }) => data[what]));
    }
    const body = style === 'graphql' ? { query: text, variables: { name } } : { name };
    const sent =
      client in injectors
        ? injectors[client].get(HttpClient).post(url, body)
        : byFetch(client, url, body);
    return sent.pipe(
      map((reply: any) => {
        if (reply.errors || reply.code) throw new Error('refused');
        return style === 'rest' ? reply : style === 'graphql' ? reply.data[what] : reply.data;
      }),
    );
  };
}

/** Gives a page `store(name)` and `search(name)`, which go through the backend in its state. */
export function appOf(page: any) {
  const send = (page.send = injectSend());
  const through = (what: 'save' | 'rows', succeeded: (value: any) => void) => {
    const names = new Subject<string>();
    names
      .pipe(
        switchMap((name) => {
          const backend: Backend = page.s().backend ?? {};
          return send(name, backend, what).pipe(
            retry({ count: backend.retryMs ? 1 : 0, delay: backend.retryMs }),
            tap(succeeded),
            catchError(() => EMPTY),
          );
        }),
      )
      .subscribe();
    return (name: string) => {
      const { replaces, tracks, resets }: Backend = page.s().backend ?? {};
      if (replaces) names.next('slow draft');
      names.next(name);
      if (tracks === 'beacon') navigator.sendBeacon('/api/track/500');
      else if (tracks) void fetch(`${elsewhere()}/api/track/${tracks}`, { method: 'POST' });
      if (resets === 'atOnce') page.reset();
    };
  };
  page.store = through('save', () => page.s().backend?.resets === 'afterSuccess' && page.reset());
  page.search = through('rows', (rows) => page.set({ rows }));
}

function byFetch(client: string, url: string, body: object): Observable<unknown> {
  return new Observable((subscriber) => {
    const cancel = new AbortController();
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: cancel.signal,
    };
    const run = async () => {
      const response = await (client === 'request'
        ? fetch(new Request(url, init))
        : (client === 'held' ? heldFetch : fetch)(url, init));
      if (!response.ok) throw new Error('refused');
      subscriber.next(await response.json());
      subscriber.complete();
    };
    run().catch((error) => subscriber.error(error));
    return () => cancel.abort();
  });
}

function overSocket(socket: WebSocket, name: string): Observable<unknown> {
  return new Observable((subscriber) => {
    const heard = ({ data }: MessageEvent) => {
      const reply = JSON.parse(data);
      if (reply.name !== name) return;
      if (!reply.isStored) return subscriber.error(new Error('refused'));
      subscriber.next(reply);
      subscriber.complete();
    };
    socket.addEventListener('message', heard);
    socket.send(name);
    return () => socket.removeEventListener('message', heard);
  });
}

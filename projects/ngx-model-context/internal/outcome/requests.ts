import type { Job, Work } from 'ngx-model-context/internal';
import { type Clock, type Listeners, wrap } from 'ngx-model-context/internal/util';
import type { SeenRequest } from './course';

const READS = ['GET', 'HEAD', 'OPTIONS'];
const BODY_READERS = ['json', 'text', 'blob', 'arrayBuffer', 'formData'] as const;

interface Sent {
  readonly method: string;
  readonly url: string | URL;
  readonly body: unknown;
  readonly isHttpClients: boolean;
}

interface OpenRequest {
  readonly job: Job;
  /** The status is 0 for the network, and missing for a request that the app cancelled. */
  answered(status: number | undefined): void;
}

/**
 * Sees the app's requests: those of `HttpClient`, and same-origin `fetch` and `XMLHttpRequest`.
 * Importing `HttpClient` to ask would add its code to every app.
 */
export class Requests {
  private readonly all: { job: Job; key: string; seen?: SeenRequest }[] = [];

  constructor(
    private readonly window: Window & typeof globalThis,
    private readonly work: Work,
    private readonly clock: Clock,
    wrappers: Listeners,
  ) {
    // jsdom, where apps' unit tests run, has no `fetch`.
    if ('fetch' in window) wrappers.add(this.wrapFetch(wrappers));
    this.wrapXhr(wrappers);
  }

  get hasBegun(): boolean {
    return this.all.some(({ job }) => this.work.owns(job));
  }

  /** Those that the work caused, and that have ended. */
  get ended(): SeenRequest[] {
    return this.all.flatMap(({ job, seen }) => (seen && this.work.owns(job) ? seen : []));
  }

  private wrapFetch(wrappers: Listeners): () => void {
    const { work } = this;
    return wrap(this.window, 'fetch', (fetch, [target, init]) => {
      const request: Partial<Request> = Object(target);
      // `HttpClient` names every option, set or not.
      const isHttpClients = ['integrity', 'priority', 'signal'].every((key) => key in Object(init));
      if (init?.keepalive ?? request.keepalive) {
        if (isHttpClients) work.ignoreLastTask();
        return fetch();
      }
      const method = init?.method ?? request.method ?? 'GET';
      const url = request.url ?? String(target);
      const open = this.begin({ method, url, body: init?.body, isHttpClients });
      if (!open) return fetch();

      const answered = (response: Response): Response => {
        open.answered(response.status || 200);
        for (const name of BODY_READERS.filter((each) => each in response)) {
          wrappers.add(wrap(response, name, (read) => this.endWith(work.begin('request'), read())));
        }
        return response;
      };
      const failed = (error: Error): never => {
        open.answered(error?.name === 'AbortError' ? undefined : 0);
        throw error;
      };
      const response = Promise.resolve(fetch()).then(answered, failed);
      return isHttpClients ? response.finally(open.job.end) : this.endWith(open.job, response);
    });
  }

  /** What the app's own code goes on to send, within this task, follows from the job. */
  private endWith<T>(job: Job, promise: Promise<T>): Promise<T> {
    return promise.finally(() => {
      if (this.work.owns(job)) this.clock.after(0, this.work.listen());
      job.end();
    });
  }

  private wrapXhr(wrappers: Listeners): void {
    const { prototype } = this.window.XMLHttpRequest;
    const opened = new WeakMap<object, Omit<Sent, 'body'>>();
    const stops = [
      wrap(prototype, 'open', (open, [method, url], xhr) => {
        opened.set(xhr, { method, url, isHttpClients: false });
        return open();
      }),
      // `HttpClient` always says what it accepts, and sends within a pending task.
      wrap(prototype, 'setRequestHeader', (set, [name, value], xhr) => {
        const sent = opened.get(xhr);
        const isAccept = name.toLowerCase() === 'accept' && value !== '*/*';
        if (sent && isAccept)
          opened.set(xhr, { ...sent, isHttpClients: this.work.expectsRequest() });
        return set();
      }),
      wrap(prototype, 'send', (send, [body], xhr) => {
        const sent = opened.get(xhr);
        const open = sent && this.begin({ ...sent, body });
        if (open) this.follow(xhr, open, wrappers);
        return send();
      }),
    ];
    for (const stop of stops) wrappers.add(stop);
  }

  private follow(xhr: XMLHttpRequest, { job, answered }: OpenRequest, listeners: Listeners): void {
    // The app's handlers run between these events, and may send the next request.
    let stopListening: (() => void) | undefined;
    listeners.on(xhr, ['readystatechange'], () => {
      if (xhr.readyState === xhr.DONE && this.work.owns(job)) stopListening ??= this.work.listen();
    });
    listeners.on(xhr, ['load', 'error', 'timeout', 'abort'], ({ type }) =>
      answered(type === 'abort' ? undefined : xhr.status),
    );
    const end = (): void => (job.end(), stopListening?.(), (stopListening = undefined));
    listeners.on(xhr, ['loadend'], end);
    listeners.add(end);
  }

  private begin({ method, url, body, isHttpClients }: Sent): OpenRequest | undefined {
    const { work, window } = this;
    if (!URL.canParse(url, window.document.baseURI)) return undefined;
    const { href, origin } = new URL(url, window.document.baseURI);
    if (!isHttpClients && origin !== window.location.origin) return undefined;

    const writes = !READS.includes(method.toUpperCase());
    const key = [method, href, typeof body === 'string' ? body : ''].join(' ');
    const isRetry = this.ended.some((each) => each.key === key && each.failedStatus !== undefined);
    const job = work.begin('request', isRetry || (isHttpClients && work.expectsRequest()));
    const entry: Requests['all'][number] = { job, key };
    this.all.push(entry);
    return {
      job,
      answered(status) {
        // A write that was cancelled on its way has no known outcome.
        if (status === undefined && !writes) return;
        const failedStatus = status && status < 400 ? undefined : (status ?? 0);
        entry.seen = { key, writes, failedStatus };
        if (!writes && work.owns(job)) work.noteRead(href, failedStatus);
      },
    };
  }
}

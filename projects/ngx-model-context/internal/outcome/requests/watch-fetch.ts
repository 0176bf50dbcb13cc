import { NgZone } from '@angular/core';
import { Clock, wrap } from 'ngx-model-context/internal/util';
import type { OpenRequest, RequestLog } from './request-log';

const BODY_READERS = ['json', 'text', 'blob', 'arrayBuffer', 'formData'] as const;
const TEXT = /^$|[/+]json\b|^text\/(html|plain)/i;
/** The app gets a response once its body has been judged. A stream is held back for no longer than this. */
const HOLD_MS = 50;

/** Tells the log of each `fetch`, but for those that expect no answer. */
export function watchFetch(log: RequestLog): void {
  const { window, wrappers, call } = log.setting;
  const zone = call.injector.get(NgZone);
  const clock = call.injector.get(Clock);

  const around = (
    fetch: () => Promise<Response>,
    [target, init]: Parameters<typeof window.fetch>,
  ): unknown => {
    const given: Partial<Request> = Object(target);
    const signal = init?.signal ?? given.signal;
    const headers = Object.keys(init?.headers ?? {}).map((name) => name.toLowerCase());
    const mayBeHttpClients = Boolean(init?.signal) && headers.includes('accept');
    const noteUrl = (response: Response): Response => {
      log.urls.add(response?.url);
      return response;
    };
    const isBeacon =
      (init?.keepalive ?? given.keepalive) || (init?.mode ?? given.mode) === 'no-cors';
    if (isBeacon) log.skip(mayBeHttpClients);
    // A `Request` keeps its body in a stream, which is the same for no two.
    const body = init?.body ?? given.body;
    const method = init?.method ?? given.method ?? 'GET';
    const request = isBeacon
      ? undefined
      : log.begin(method, given.url ?? String(target), body, mayBeHttpClients);
    if (!request) return Promise.resolve(fetch()).then(noteUrl);

    const hasJson =
      given.body &&
      !given.bodyUsed &&
      !init?.body &&
      /json/i.test(given.headers!.get('content-type') ?? '');
    const sending =
      hasJson &&
      given.clone!()
        .text()
        .then(request.bodyRead, () => undefined);
    const answered = async (response: Response): Promise<Response> => {
      noteUrl(response);
      await sending;
      if (!request.isOwn()) {
        request.end();
        return response;
      }
      const judged = zone.runOutsideAngular(() => judge(response, request));
      await new Promise<void>((goOn) => void judged.then(goOn).then(clock.after(HOLD_MS, goOn)));
      void judged.then(request.end);
      if (wrappers.isOn) watchReading(response, request, log);
      return response;
    };
    const failed = (error: unknown): never => {
      const isTimeout = Object(signal?.reason).name === 'TimeoutError';
      if (signal?.aborted && !isTimeout) request.cancelled();
      else request.answered(0);
      request.end();
      throw error;
    };
    return new Promise<Response>((resolve) => resolve(fetch())).then(answered, failed);
  };
  wrappers.add(wrap(window, 'fetch', around));
}

async function judge(response: Response, request: OpenRequest): Promise<void> {
  // A redirect that the app follows by itself has no status, and a test's stand-in may have nothing.
  const { status, headers } = Object(response) as Partial<Response>;
  if (!status) return request.lost();
  const type = headers?.get('content-type') ?? '';
  if (!response.clone || !TEXT.test(type))
    return request.answered(status, { isPicture: type.startsWith('image/') });
  try {
    request.answered(status, { text: await response.clone().text() });
  } catch {
    if (status >= 400) request.answered(status);
    else request.cancelled();
  }
}

function watchReading(response: Response, request: OpenRequest, log: RequestLog): void {
  for (const name of BODY_READERS.filter((each) => each in Object(response))) {
    const around = (read: () => Promise<unknown>): Promise<unknown> =>
      request.whileReading(
        Promise.resolve(read()).catch((error: unknown) => {
          if (name === 'json') request.misread();
          throw error;
        }),
      );
    log.setting.wrappers.add(wrap(response, name, around));
  }
}

import { NgZone } from '@angular/core';
import { wrap } from 'ngx-model-context/internal/util';
import type { OpenRequest, RequestLog } from './request-log';

/** Tells the log of each `XMLHttpRequest`. */
export function watchXhr(log: RequestLog): void {
  const { window, wrappers, call } = log.setting;
  const { prototype } = window.XMLHttpRequest;
  const opened = new WeakMap<object, { method: string; url: string | URL; saysAccept: boolean }>();
  const stops = [
    wrap(prototype, 'open', (open, [method, url], xhr) => {
      opened.set(xhr, { method, url, saysAccept: false });
      return open();
    }),
    wrap(prototype, 'setRequestHeader', (set, [name, value], xhr) => {
      const sent = opened.get(xhr);
      if (sent && name.toLowerCase() === 'accept') sent.saysAccept = value !== '*/*';
      return set();
    }),
    wrap(prototype, 'send', (send, [body], xhr) => {
      const sent = opened.get(xhr);
      const request = sent && log.begin(sent.method, sent.url, body, sent.saysAccept);
      if (request) call.injector.get(NgZone).runOutsideAngular(() => follow(xhr, request, log));
      return send();
    }),
  ];
  for (const stop of stops) wrappers.add(stop);
}

/** The state changes before the app's `load` handler runs, which may send the next request. */
function follow(xhr: XMLHttpRequest, request: OpenRequest, log: RequestLog): void {
  let stopListening: (() => void) | undefined;
  const onEvent = ({ type }: Event): void => {
    if (type === 'abort') request.cancelled();
    else if (type === 'error' || type === 'timeout') request.answered(0);
    else if (type === 'loadend') {
      for (const each of types) xhr.removeEventListener(each, onEvent);
      request.end();
      stopListening?.();
    } else if (xhr.readyState === xhr.DONE && request.isOwn()) {
      stopListening ??= log.setting.work.listen();
      if (xhr.status) request.answered(xhr.status, responseOf(xhr));
    }
  };
  const types = ['readystatechange', 'abort', 'error', 'timeout', 'loadend'];
  for (const type of types) xhr.addEventListener(type, onEvent);
}

function responseOf(xhr: XMLHttpRequest): Parameters<OpenRequest['answered']>[1] {
  if (xhr.responseType === 'json') return { body: xhr.response };
  if (xhr.responseType === '' || xhr.responseType === 'text') return { text: xhr.responseText };
  return { isPicture: xhr.getResponseHeader('content-type')?.startsWith('image/') };
}

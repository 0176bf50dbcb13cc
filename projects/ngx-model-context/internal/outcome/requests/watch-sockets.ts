import { NgZone } from '@angular/core';
import { Clock, Listeners, wrap } from 'ngx-model-context/internal/util';
import type { RequestLog } from './request-log';

/** Tells the log of each message on a socket. Its reply cannot be judged, and gets a moment to come. */
export function watchSockets(log: RequestLog): void {
  const { window, wrappers, call } = log.setting;
  const clock = call.injector.get(Clock);
  const around = (send: () => void, _: unknown, socket: WebSocket): void => {
    send();
    const request = log.begin('POST', socket.url, undefined, false)!;
    const listeners = new Listeners(call.injector.get(NgZone));
    const end = (): void => {
      listeners.stop();
      request.lost();
      request.end();
    };
    listeners.on(socket, ['message', 'close'], end);
    listeners.add(clock.after(clock.deadlines.grace, end));
  };
  wrappers.add(wrap(window.WebSocket.prototype, 'send', around));
}

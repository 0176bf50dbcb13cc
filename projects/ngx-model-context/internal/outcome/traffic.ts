import { DOCUMENT, NgZone } from '@angular/core';
import type { HandlerCall, Work } from 'ngx-model-context/internal';
import { Clock, Listeners } from 'ngx-model-context/internal/util';
import { Requests } from './requests';
import { watchTimers } from './timers';

/** What the app sets going from now until `stop()`: tasks, requests and short timers. */
export class Traffic {
  readonly work: Work;
  readonly requests: Requests;
  protected readonly window: Window & typeof globalThis;
  protected readonly clock: Clock;
  protected readonly wrappers: Listeners;

  constructor(call: HandlerCall) {
    const { injector } = call;
    const zone = injector.get(NgZone);
    this.window = injector.get(DOCUMENT).defaultView!;
    this.clock = injector.get(Clock);
    this.wrappers = new Listeners(zone);
    this.work = call.trackWork();
    this.requests = new Requests(this.window, this.work, this.clock, this.wrappers);
    watchTimers(this.window, zone, this.work, this.wrappers);
  }

  /** Whether a request, a task or a navigation has begun. */
  get hasBegun(): boolean {
    return this.work.hasBegun || this.requests.hasBegun;
  }

  stop(): void {
    this.wrappers.stop();
  }
}

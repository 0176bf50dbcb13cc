import { DOCUMENT, NgZone } from '@angular/core';
import type { HandlerCall, TrackedWork } from 'ngx-model-context/internal';
import { PageWatch } from 'ngx-model-context/internal/see/reading';
import { Clock, Listeners, PageUrl } from 'ngx-model-context/internal/util';
import { AppTimers } from './app-timers';
import { OpenedDialogs } from './opened-dialogs';
import { type AppRequest, isBad, standing } from './requests/app-request';
import { RequestLog } from './requests/request-log';
import { onResponse } from './requests/stray-responses';
import { watchFetch } from './requests/watch-fetch';
import { watchSockets } from './requests/watch-sockets';
import { watchXhr } from './requests/watch-xhr';
import { watchWindow, type WindowEvents } from './window-events';

/** The statuses that ask a client to try again. */
const TRY_AGAIN = [408, 425, 429];
/** An animation's end is told to the app with the next frame. */
const FRAME_MS = 50;

export interface StretchSetting {
  readonly element?: Element;
  readonly onlyReads?: boolean;
  readonly debounces?: boolean;
  /** These belong to the record, and outlast a stretch. */
  readonly events: WindowEvents;
  readonly responses: Response[];
  tick(): number;
  requestEnded(): void;
  left(): void;
}

/** One unbroken part of a record. There is another each time that the user answers a dialog. */
export class Stretch {
  readonly work: TrackedWork;
  readonly log: RequestLog;
  readonly timers: AppTimers;
  readonly page: PageWatch | undefined;
  readonly dialogs: OpenedDialogs | undefined;
  readonly wrappers: Listeners;
  private readonly clock: Clock;
  /** How many messages the page had shown when a request last failed. */
  private messagesAtFailure = 0;

  constructor(
    call: HandlerCall,
    private readonly setting: StretchSetting,
  ) {
    const { injector } = call;
    const { element, onlyReads, debounces = false, tick } = setting;
    const window = injector.get(DOCUMENT).defaultView!;
    const zone = injector.get(NgZone);
    const clock = (this.clock = injector.get(Clock));
    const wrappers = (this.wrappers = new Listeners(zone));
    const work = (this.work = call.trackWork());
    wrappers.add(work.close);

    const url = injector.get(PageUrl);
    const path = url.path();
    const isQuery = (): boolean => onlyReads || url.path() !== path;
    const ended = (request: AppRequest): void => this.requestEnded(request);
    this.log = new RequestLog({ call, window, work, wrappers, isQuery, tick, ended });
    this.timers = new AppTimers(work, clock.deadlines, debounces);
    this.timers.watch(window, zone, wrappers);
    watchXhr(this.log);
    watchSockets(this.log);
    // jsdom, where apps' unit tests run, has neither `fetch` nor `Response`.
    if ('fetch' in window) watchFetch(this.log);
    if (!element) return;

    if ('Response' in window) wrappers.add(onResponse((each) => setting.responses.push(each)));
    const page = (this.page = zone.runOutsideAngular(() => new PageWatch(element)));
    wrappers.add(() => page.stop());
    this.dialogs = new OpenedDialogs(element, clock, wrappers);
    const left = (): void => {
      work.giveUp();
      setting.left();
    };
    watchWindow(window, setting.events, {
      injector,
      wrappers,
      left,
      alerted: (text) => page.add(text),
    });
  }

  /** Whether a request, a task or a navigation has begun. */
  get hasBegun(): boolean {
    const { work, log } = this;
    const hasJob = [...work.jobs].some((job) => job.kind !== 'timer' && !log.skipped.has(job));
    return hasJob || work.hasNavigated();
  }

  /**
   * The pause after which the app may send again what has failed, or `Infinity`. A toast's timer looks
   * the same. So an app that has told the user will not try again, unless its server asked for that.
   */
  get retryMs(): number {
    const { timers, page, log } = this;
    if (timers.retryMs === Infinity) return Infinity;
    const endings = standing(log.requests).flatMap(({ ending }) => (isBad(ending) ? ending! : []));
    const isAskedFor = endings.some((each) => 'status' in each && TRY_AGAIN.includes(each.status));
    const hasTold = (page?.messageCount() ?? 0) > this.messagesAtFailure;
    return endings.length && (isAskedFor || !hasTold) ? timers.retryMs : Infinity;
  }

  /** Waits for its requests, their retries, its debounces and a dialog's closing. False if time ran out. */
  async settled(): Promise<boolean> {
    const { clock, work, timers, dialogs } = this;
    let stopListening: (() => void) | undefined;
    let movedAt = -Infinity;
    const isExpecting = (): boolean => {
      if (dialogs?.isClosing()) movedAt = clock.now();
      const isClosing = clock.now() - movedAt < FRAME_MS;
      if (!isClosing) stopListening?.();
      stopListening = isClosing ? (stopListening ?? work.listen()) : undefined;
      return timers.isDue || this.retryMs < clock.deadlines.loading;
    };
    const hasEnded = await work.settled(isExpecting);
    stopListening?.();
    return hasEnded;
  }

  /** Takes in all that the app begins until a promise settles. */
  async include(until: Promise<unknown>): Promise<void> {
    const stop = this.work.listen();
    const stopped = new Promise((resolve) => this.wrappers.add(() => resolve(undefined)));
    await Promise.race([until.catch(() => undefined), stopped]);
    stop();
    this.clock.wake();
  }

  private requestEnded({ ending, kind, isPicture }: AppRequest): void {
    this.dialogs?.appsTurn();
    if (isBad(ending) && !isPicture && (kind !== 'read' || this.setting.onlyReads)) {
      this.timers.hasFailure = true;
      this.messagesAtFailure = this.page?.messageCount() ?? 0;
    }
    this.setting.requestEnded();
  }
}

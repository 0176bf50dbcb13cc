import { DOCUMENT, NgZone } from '@angular/core';
import type { CallFailure, HandlerCall, TrackedWork } from 'ngx-model-context/internal';
import {
  describeDialog,
  type DialogReport,
  type PageReport,
  PageWatch,
  shortLabel,
} from 'ngx-model-context/internal/see/reading';
import { Clock, Listeners, PageUrl } from 'ngx-model-context/internal/util';
import { AppTimers } from './app-timers';
import { nextTask } from './next-task';
import { OpenedDialogs } from './opened-dialogs';
import { readFailure } from './request-failures';
import {
  type AppRequest,
  failedRead,
  isBad,
  standing,
  sumUpWrites,
  type Writes,
} from './requests/app-request';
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

export interface RecordOptions {
  /** The form, the button or the list that acts. Without it, only requests and timers are recorded. */
  readonly element?: Element;
  /** The call changes no data, so that its POSTs are queries. */
  readonly onlyReads?: boolean;
  /** It is a form's submit, which mostly sends a request. */
  readonly isSubmit?: boolean;
  /** The app may answer an entry after a debounce of any length. */
  readonly debounces?: boolean;
}

/** Where the user is and what they see, after what a call did. */
export interface PageState extends PageReport {
  readonly dialog?: DialogReport & { readonly closed?: true };
  readonly download?: string;
  readonly newTab?: true;
}

/** One stretch of watching. There is another each time that the user answers a dialog. */
interface Stretch {
  readonly work: TrackedWork;
  readonly log: RequestLog;
  readonly timers: AppTimers;
  readonly page?: PageWatch;
  readonly dialogs?: OpenedDialogs;
  readonly wrappers: Listeners;
  /** How many messages the page had shown when a request last failed. */
  messagesAtFailure: number;
}

/** Whether any record has seen a request go through `window.fetch`. */
let isFetchSeen = false;

/**
 * All that a call causes from now until `stop()`: requests, timers, dialogs, messages and
 * navigations. Every answer is made of this.
 */
export class CallRecord {
  readonly events: WindowEvents = {};
  /** Resolves when the browser begins to load another document. */
  readonly left: Promise<void>;
  /** Whether the last wait ran out. */
  isLoading = false;
  readonly window: Window & typeof globalThis;
  readonly clock: Clock;
  readonly zone: NgZone;
  private readonly logs: RequestLog[] = [];
  private readonly responses: Response[] = [];
  private stretch!: Stretch;
  private ticks = 0;
  private leave!: () => void;
  private onRequestEnd: (() => void) | undefined;

  constructor(
    readonly call: HandlerCall,
    private readonly options: RecordOptions = {},
  ) {
    const { injector } = call;
    this.window = injector.get(DOCUMENT).defaultView!;
    this.clock = injector.get(Clock);
    this.zone = injector.get(NgZone);
    this.left = new Promise((resolve) => (this.leave = resolve));
    this.start(options.element);
  }

  /** Whether a request, a task or a navigation has begun in this stretch. */
  get hasBegun(): boolean {
    const { work, log } = this.stretch;
    const hasJob = [...work.jobs].some((job) => job.kind !== 'timer' && !log.skipped.has(job));
    return hasJob || work.hasNavigated();
  }

  get hasRequests(): boolean {
    return this.requests().length > 0;
  }

  /** Whether one of its requests or tasks is still open. */
  get isPending(): boolean {
    return this.stretch.work.isPending;
  }

  get hasTimers(): boolean {
    return this.stretch.timers.isDue;
  }

  get hasNavigated(): boolean {
    return this.stretch.work.hasNavigated();
  }

  /** Whether there was no request, navigation, message or dialog. */
  get isEmpty(): boolean {
    const { events, stretch } = this;
    const hasEvent = Object.values(events).some(Boolean) || this.strays().length > 0;
    return !hasEvent && !this.hasBegun && !stretch.page?.messageCount() && !this.opened();
  }

  /** Whether anything on the page has come, gone or changed its text. */
  get hasContentChanged(): boolean {
    return Boolean(this.stretch.page?.hasChanged());
  }

  /** Whether the app may yet send again what has failed. A toast's timer is set in the same way. */
  get mayRetry(): boolean {
    return this.retryMs() < Infinity;
  }

  /** The status of a failed response whose request was not seen. */
  get strayStatus(): number | undefined {
    return this.strays().findLast(({ status }) => status >= 400)?.status;
  }

  /** All that the app begins until a promise settles is the call's doing, as a navigation's resolvers are. */
  include(until: Promise<unknown>): void {
    const stop = this.stretch.work.listen();
    let isOver = false;
    const end = (): void => {
      if (!isOver) stop();
      isOver = true;
      this.clock.wake();
    };
    this.stretch.wrappers.add(end);
    until.then(end, end);
  }

  /** A moment, for `writes`. */
  mark(): number {
    return ++this.ticks;
  }

  writes({ from = 0, until = Infinity } = {}): Writes {
    return sumUpWrites(this.requests().filter(({ sentAt }) => sentAt > from && sentAt < until));
  }

  /** For each write that has ended, whether it was accepted. */
  endedWrites(): boolean[] {
    return this.requests().flatMap(({ kind, ending }) =>
      kind === 'read' || !ending || ending.type === 'ignored' ? [] : ending.type === 'accepted',
    );
  }

  /** The status of the read that failed, if one did. */
  failedReadStatus(): number | undefined {
    const ended = this.requests().filter(({ ending }) => ending?.type !== 'cancelled');
    return failedRead(ended)?.status;
  }

  /** The app went elsewhere, so what failed before the navigation is not the open page's. */
  disownEarlyReads(): void {
    const { work, log } = this.stretch;
    if (work.hasNavigated()) for (const key of log.failedEarly) work.noteRead(key, undefined);
  }

  /** What a list throws if the rows that it asked for did not come. */
  readFailure({ hasNewRows }: { hasNewRows: boolean }): CallFailure | undefined {
    const status = hasNewRows || this.hasRequests ? undefined : this.strayStatus;
    const failed = failedRead(this.requests(), { hasNewRows }) ?? (status ? { status } : undefined);
    return failed && readFailure(failed, this.call, this.call.isExposed ? undefined : this.page());
  }

  /** The dialog that the call has opened. */
  opened(): Element | undefined {
    return this.stretch.dialogs?.opened();
  }

  /** The same, if only the user can answer it. */
  question(): Element | undefined {
    return this.stretch.dialogs?.question();
  }

  page(): PageState {
    const dialog = this.opened();
    const { download, newTab } = this.events;
    return {
      ...this.stretch.page!.report(),
      ...(dialog && { dialog: describeDialog(dialog) }),
      ...(download && { download: shortLabel(download) }),
      ...(newTab && { newTab }),
    };
  }

  /** Waits for its requests, their retries, its debounces and a dialog's closing. False if time ran out. */
  async settled(): Promise<boolean> {
    const { clock } = this;
    const { work, timers, dialogs } = this.stretch;
    let stopListening: (() => void) | undefined;
    let movedAt = -Infinity;
    const isExpecting = (): boolean => {
      if (dialogs?.isClosing()) movedAt = clock.now();
      const isClosing = clock.now() - movedAt < FRAME_MS;
      if (!isClosing) stopListening?.();
      stopListening = isClosing ? (stopListening ?? work.listen()) : undefined;
      return timers.isDue || this.retryMs() < clock.deadlines.loading;
    };
    this.isLoading = !(await work.settled(isExpecting));
    stopListening?.();
    return !this.isLoading;
  }

  /** The same, and then for what the page has to say. With `hasOutcome`, that matters only after a failure. */
  async rest({ hasOutcome = false } = {}): Promise<boolean> {
    const { clock, events, window } = this;
    await this.settled();
    if (!hasOutcome && this.mayMissRequests())
      await clock.until(() => !this.isEmpty, clock.deadlines.grace);
    const hasFailure =
      this.strayStatus || standing(this.requests()).some(({ ending }) => isBad(ending));
    if (hasOutcome && !hasFailure) return !this.isLoading;

    if (window.document.hidden) await nextTask(clock, window.document);
    else await clock.until(() => Boolean(events.hadError), clock.deadlines.reaction);
    if (hasFailure || this.responses.length) this.call.render();
    await clock.until(() => !this.stretch.page?.expectsMessage(), clock.deadlines.announcement);
    return !this.isLoading;
  }

  /** Waits, with no polling, for the writes that have outlasted a wait. */
  async outlastWrites(): Promise<void> {
    const { clock } = this;
    await new Promise<void>((resolve) => {
      const stop = clock.after(clock.deadlines.stream - clock.deadlines.loading, resolve);
      this.onRequestEnd = () => {
        if (this.writes().type === 'open') return;
        stop();
        resolve();
      };
    });
    if (this.writes().type !== 'open') await this.rest();
  }

  /** Starts a stretch. The constructor starts the first, and each later one follows a `stop()`. */
  start(element: Element | undefined): void {
    const { call, window, clock, zone, options } = this;
    const wrappers = new Listeners(zone);
    const work = call.trackWork();
    wrappers.add(work.close);
    const url = call.injector.get(PageUrl);
    const path = url.path();
    const log = new RequestLog({
      call,
      window,
      work,
      wrappers,
      isQuery: () => options.onlyReads || url.path() !== path,
      tick: () => this.mark(),
      ended: (request) => this.ended(request, stretch),
    });
    const timers = new AppTimers(
      work,
      clock.deadlines,
      Boolean(options.debounces) && !this.logs.length,
    );
    const page = element && zone.runOutsideAngular(() => new PageWatch(element));
    const dialogs = element && new OpenedDialogs(element, clock, wrappers);
    const stretch = (this.stretch = {
      work,
      log,
      timers,
      page,
      dialogs,
      wrappers,
      messagesAtFailure: 0,
    });
    this.logs.push(log);

    timers.watch(window, zone, wrappers);
    watchXhr(log);
    watchSockets(log);
    // jsdom, where apps' unit tests run, has neither.
    if ('fetch' in window) watchFetch(log);
    if (!page) return;
    if ('Response' in window) wrappers.add(onResponse((response) => this.responses.push(response)));
    wrappers.add(() => page.stop());
    watchWindow(window, this.events, {
      injector: call.injector,
      wrappers,
      alerted: (text) => page.add(text),
      left: () => {
        work.giveUp();
        this.leave();
      },
    });
  }

  /** Takes off all that it has wrapped. What it has recorded stays. */
  stop(): void {
    isFetchSeen ||= this.stretch.log.urls.size > 0;
    this.stretch.wrappers.stop();
  }

  private requests(): AppRequest[] {
    return this.logs.flatMap((log) => log.requests);
  }

  private strays(): Response[] {
    return this.responses.filter(({ url }) => url && !this.logs.some((log) => log.urls.has(url)));
  }

  private ended({ ending, kind, isPicture }: AppRequest, stretch: Stretch): void {
    stretch.dialogs?.appsTurn();
    if (isBad(ending) && !isPicture && (kind !== 'read' || this.options.onlyReads)) {
      stretch.timers.hasFailure = true;
      stretch.messagesAtFailure = stretch.page?.messageCount() ?? 0;
    }
    this.onRequestEnd?.();
  }

  /** An app that has told the user of a failure will not try again, unless its server asked for that. */
  private retryMs(): number {
    const { timers, page, log, messagesAtFailure } = this.stretch;
    if (timers.retryMs === Infinity) return Infinity;
    const endings = standing(log.requests).flatMap(({ ending }) => (isBad(ending) ? ending! : []));
    const isAskedFor = endings.some(
      (ending) => 'status' in ending && TRY_AGAIN.includes(ending.status),
    );
    const hasTold = (page?.messageCount() ?? 0) > messagesAtFailure;
    return endings.length && (isAskedFor || !hasTold) ? timers.retryMs : Infinity;
  }

  /** The page has used a `fetch` that no record has seen, so its client may have kept its own. */
  private mayMissRequests(): boolean {
    if (isFetchSeen || !('Response' in this.window) || !this.isEmpty) return false;
    // A page that has loaded its data within Angular's tasks has `HttpClient`.
    if (this.call.pageLoad().hasData || (this.hasContentChanged && !this.options.isSubmit))
      return false;
    const timings = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    return timings.some(({ initiatorType }) => initiatorType === 'fetch');
  }
}

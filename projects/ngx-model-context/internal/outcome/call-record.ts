import { DOCUMENT, NgZone } from '@angular/core';
import type { CallFailure, HandlerCall } from 'ngx-model-context/internal';
import {
  describeDialog,
  type DialogReport,
  type PageReport,
  shortLabel,
} from 'ngx-model-context/internal/see/reading';
import { Clock, PageUrl } from 'ngx-model-context/internal/util';
import { nextTask } from './next-task';
import { readFailure } from './request-failures';
import {
  type AppRequest,
  failedRead,
  isBad,
  standing,
  sumUpWrites,
  type Writes,
} from './requests/app-request';
import type { RequestLog } from './requests/request-log';
import { Stretch } from './stretch';
import type { WindowEvents } from './window-events';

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
  private readonly firstPath: string;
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
    this.firstPath = injector.get(PageUrl).path();
    this.left = new Promise((resolve) => (this.leave = resolve));
    this.start(options.element);
  }

  /** Whether a request, a task or a navigation has begun in this stretch. */
  get hasBegun(): boolean {
    return this.stretch.hasBegun;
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

  /** Whether the app has gone to another page. */
  get hasNewPath(): boolean {
    return this.call.injector.get(PageUrl).path() !== this.firstPath;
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
    return this.stretch.retryMs < Infinity;
  }

  /** The status of a failed response whose request was not seen. */
  get strayStatus(): number | undefined {
    return this.strays().findLast(({ status }) => status >= 400)?.status;
  }

  /** All that the app begins until a promise settles is the call's doing, as a navigation's resolvers are. */
  include(until: Promise<unknown>): void {
    void this.stretch.include(until);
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
    const { stretch, options } = this;
    const hasEnded = await stretch.settled();
    const isStillDue = !options.onlyReads && !this.hasRequests && stretch.timers.hasLongDebounce;
    this.isLoading = !hasEnded || isStillDue;
    return !this.isLoading;
  }

  /** The same, and then for what the page has to say. With `hasOutcome`, that matters only after a failure. */
  async rest({ hasOutcome = false } = {}): Promise<boolean> {
    const { clock, stretch } = this;
    await this.settled();
    // A client may ask for its token before it sends, with no request and no timer.
    const mayYetSend = !hasOutcome && !this.isLoading && !this.hasRequests;
    if (mayYetSend) await stretch.include(this.reaction());
    if (mayYetSend && this.isPending) await this.settled();
    if (mayYetSend && this.mayMissRequests())
      await clock.until(() => !this.isEmpty, clock.deadlines.grace);

    const hasFailure =
      this.strayStatus || standing(this.requests()).some(({ ending }) => isBad(ending));
    if (hasOutcome && !hasFailure) return !this.isLoading;
    if (!mayYetSend || this.responses.length || this.hasRequests) {
      await this.reaction();
      this.call.render();
    }
    await clock.until(() => !stretch.page?.expectsMessage(), clock.deadlines.announcement);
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
    const { options, events, responses } = this;
    this.stretch = new Stretch(this.call, {
      ...{ element, events, responses },
      onlyReads: options.onlyReads,
      debounces: options.debounces && !this.logs.length,
      tick: () => this.mark(),
      requestEnded: () => this.onRequestEnd?.(),
      left: this.leave,
    });
    this.logs.push(this.stretch.log);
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

  /** An error may be reported a task after its handler ran. */
  private reaction(): Promise<unknown> {
    const { clock, events, window } = this;
    return window.document.hidden
      ? nextTask(clock, window.document)
      : clock.until(() => Boolean(events.hadError), clock.deadlines.reaction);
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

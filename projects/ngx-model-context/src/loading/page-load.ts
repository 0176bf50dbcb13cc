import { ApplicationInitStatus } from '@angular/core';
import { PageUrl } from 'ngx-model-context/internal/util';
import type { App } from '../app';
import type { Activity } from './activity';
import { Navigations } from './navigations';
import { Work } from './work';

/** A request leaves this soon after its cause, and its response reaches the app this soon. */
const LAG_MS = 150;

/** When the page began to open, in the browser's time. */
interface Opening {
  readonly from: number;
  until: number;
  readonly taskEnds: number[];
  /** A call opened it, and tells of its requests. */
  isTold?: boolean;
}

/** What the open page is loading, and which of the reads that came with it have failed. */
export class PageLoad {
  readonly navigations: Navigations;
  /** What came with the last navigation, or with the app's start. */
  work: Work;
  /** The work that outlasted its call. */
  readonly leftovers = new Set<Work>();
  /** By URL, less its query, until a retry succeeds. With no call under way, only timings tell. */
  private readonly failed = new Map<
    string,
    { status: number; at: number } | PerformanceResourceTiming
  >();
  private opening: Opening;
  private readonly app: App;

  constructor(readonly activity: Activity) {
    const app = (this.app = activity.app);
    this.opening = { from: 0, until: app.clock.now() + LAG_MS, taskEnds: [] };
    const start = (this.work = this.newWork(app.clock.deadlines.startUp));
    activity.open.forEach(start.add);
    if (!app.isStable) {
      const stop = start.listen();
      const started = (): void => {
        start.listenThroughRender();
        stop();
      };
      app.injector.get(ApplicationInitStatus).donePromise.then(started, stop);
    }
    this.navigations = new Navigations(app.injector.get(PageUrl), ({ isNewPath, isNew }) => {
      if (isNewPath || !this.isOpening) this.work = this.newWork();
      if (isNewPath) this.leftovers.clear();
      if (isNew) {
        const now = app.clock.now();
        this.opening = { from: now - LAG_MS, until: now + LAG_MS, taskEnds: [] };
        this.failed.clear();
      }
      this.work.listenThroughRender();
      activity.changed();
    });

    // jsdom, where apps' unit tests run, has no timings.
    if (!('PerformanceObserver' in app.window)) return;
    app.zone.runOutsideAngular(() => {
      const observer = new PerformanceObserver((entries) => {
        for (const entry of entries.getEntries()) this.timed(entry as PerformanceResourceTiming);
      });
      observer.observe({ type: 'resource', buffered: true });
      app.onDestroy(() => observer.disconnect());
    });
  }

  /** Whether the page's own requests are under way, and still worth waiting for. */
  get isOpening(): boolean {
    const { work } = this;
    return work.isPending && !work.isOverdue && work.age < this.app.clock.deadlines.pageLoad;
  }

  get isLoading(): boolean {
    for (const work of this.leftovers) if (!work.isPending) this.leftovers.delete(work);
    return this.work.isPending || this.leftovers.size > 0;
  }

  /** Whether any of the page's tasks has ended. */
  get hasData(): boolean {
    return this.opening.taskEnds.length > 0;
  }

  /** The status of the first read that failed, with 0 for the network. */
  get failedStatus(): number | undefined {
    for (const read of this.failed.values()) {
      if ('status' in read) return read.status;
      if (!this.opening.isTold && this.isPages(read)) return read.responseStatus;
    }
    return undefined;
  }

  /** What a call sends from now on is not the page's. */
  callBegan(): void {
    this.opening.until = Math.min(this.opening.until, this.app.clock.now());
  }

  noteRead(key: string, status: number | undefined, isOpening: boolean): void {
    this.opening.isTold ||= isOpening;
    if (status === undefined) this.failed.delete(key);
    else if (isOpening) this.failed.set(key, { status, at: this.app.clock.now() });
  }

  private newWork(lifeMs?: number): Work {
    const work = new Work(this.activity, lifeMs);
    work.onEnd = () => this.opening.taskEnds.push(this.app.clock.now());
    return work;
  }

  private timed(entry: PerformanceResourceTiming): void {
    const { initiatorType, responseStatus, name, startTime } = entry;
    const [url] = name.split('?');
    // A status of 0 may as well be a request that the app cancelled.
    if (!responseStatus || !['fetch', 'xmlhttprequest'].includes(initiatorType)) return;
    const known = this.failed.get(url);
    // A call may have found a refusal in the body of this very response.
    if (known && 'at' in known && startTime < known.at) return;
    const isEarly = startTime < this.opening.until + this.app.clock.deadlines.stream;
    if (responseStatus < 400) this.failed.delete(url);
    else if (isEarly && !known) this.failed.set(url, entry);
  }

  /** It ended one of the page's tasks, or it went to this origin as the page opened. */
  private isPages({ name, startTime, responseEnd }: PerformanceResourceTiming): boolean {
    const { from, until, taskEnds } = this.opening;
    return (
      taskEnds.some((end) => end > responseEnd - LAG_MS / 10 && end < responseEnd + LAG_MS) ||
      (name.startsWith(`${this.app.window.origin}/`) && startTime > from && startTime < until)
    );
  }
}

import type { App } from '../app';

/** A request leaves this soon after its cause, and its response reaches the app this soon. */
const LAG_MS = 150;

/**
 * The reads that failed while a page was opening, until a retry succeeds. A call that opens the page
 * tells of its requests. Otherwise nothing is wrapped, and the browser's own timings tell.
 */
export class PageReads {
  /** By URL, less its query. */
  private readonly failed = new Map<string, PerformanceResourceTiming | number>();
  private page: { from: number; until: number; taskEnds: number[]; isTold?: boolean };

  constructor(private readonly app: App) {
    this.page = { from: 0, until: app.clock.now() + LAG_MS, taskEnds: [] };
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

  /** The status of the first such read, with 0 for the network. */
  get failedStatus(): number | undefined {
    for (const read of this.failed.values()) {
      if (typeof read === 'number') return read;
      if (!this.page.isTold && this.isPages(read)) return read.responseStatus;
    }
    return undefined;
  }

  /** Whether any of the page's tasks has ended. */
  get hasEnded(): boolean {
    return this.page.taskEnds.length > 0;
  }

  pageOpened(): void {
    const now = this.app.clock.now();
    this.page = { from: now - LAG_MS, until: now + LAG_MS, taskEnds: [] };
    this.failed.clear();
  }

  /** What a call sends from now on is not the page's. */
  callBegan(): void {
    this.page.until = Math.min(this.page.until, this.app.clock.now());
  }

  taskEnded(): void {
    this.page.taskEnds.push(this.app.clock.now());
  }

  note(url: string, failedStatus: number | undefined, isOpening: boolean): void {
    this.page.isTold ||= isOpening;
    if (failedStatus === undefined) this.failed.delete(url.split('?')[0]);
    else if (isOpening) this.failed.set(url.split('?')[0], failedStatus);
  }

  private timed(entry: PerformanceResourceTiming): void {
    const { initiatorType, responseStatus, name, startTime } = entry;
    const [url] = name.split('?');
    // A status of 0 may as well be a request that the app cancelled.
    if (!responseStatus || !['fetch', 'xmlhttprequest'].includes(initiatorType)) return;
    const isEarly = startTime < this.page.until + this.app.clock.deadlines.stream;
    if (responseStatus < 400) this.failed.delete(url);
    else if (isEarly && !this.failed.has(url)) this.failed.set(url, entry);
  }

  /** It ended one of the page's tasks, or it went to this origin as the page opened. */
  private isPages({ name, startTime, responseEnd }: PerformanceResourceTiming): boolean {
    const { from, until, taskEnds } = this.page;
    return (
      taskEnds.some((end) => end > responseEnd - LAG_MS / 10 && end < responseEnd + LAG_MS) ||
      (name.startsWith(`${this.app.window.origin}/`) && startTime > from && startTime < until)
    );
  }
}

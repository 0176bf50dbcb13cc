import type { TrackedWork } from 'ngx-model-context/internal';
import type { OpenJob } from '../loading/activity';
import type { PageLoad } from '../loading/page-load';
import { Work } from '../loading/work';

/** Work that takes in every job until `close()`, which the first wait for it calls. */
interface Collected {
  readonly work: Work;
  close(): void;
  hasNavigated(): boolean;
}

/** One call's waits for the app, which share one allowance of time. */
export class CallWaits {
  /** Whether the app had nothing to do as the tool began, so that all since is this call's doing. */
  private wasQuiet = false;
  private whole: Collected | undefined;
  private waitedMs = 0;
  private hasGivenUp = false;
  private isClosed = false;

  constructor(private readonly page: PageLoad) {}

  /** Whether the tool has begun to change the page. */
  get hasStarted(): boolean {
    return Boolean(this.whole);
  }

  /** Waits for the page and for what earlier calls left. Each is waited for in vain only once. */
  async awaitEarlierWork(): Promise<void> {
    const { page } = this;
    const left = [...page.leftovers].filter((work) => !work.isOverdue);
    const isPending = (): boolean => page.isOpening || left.some((work) => work.isPending);
    if (!isPending() || (await this.waitWhile(isPending))) return;
    for (const work of [page.work, ...left]) work.isOverdue = true;
  }

  async begin(): Promise<void> {
    if (this.whole) return;
    const { app } = this.page.activity;
    this.wasQuiet = app.isStable || (await app.isQuiet());
    this.page.callBegan();
    this.whole ??= this.collect();
    // An interceptor may answer, and run the tool afterwards.
    if (this.isClosed) this.whole.close();
  }

  /** Waits for all since `begin()`. After a failure the wait is short: the agent has more to do. */
  settle(hasFailed: boolean): Promise<boolean> {
    const { grace, loading } = this.page.activity.app.clock.deadlines;
    const ms = this.hasGivenUp ? 0 : hasFailed ? grace : loading;
    return this.wait(this.whole!, ms, this.wasQuiet && ms > 0 ? grace : 0);
  }

  /** Stops following the app, for a call that will not wait. */
  close(): void {
    this.isClosed = true;
    this.whole?.close();
  }

  track(): TrackedWork {
    const { page } = this;
    const { activity } = page;
    const collected = this.collect();
    const { work, close, hasNavigated } = collected;
    work.takesTimers = true;
    return {
      jobs: work.jobs,
      open: work.open,
      fresh: activity.fresh,
      get isPending() {
        return [...work.open].some(({ kind }) => kind !== 'timer');
      },
      close,
      hasNavigated,
      isCollecting: () => work.isCollecting,
      begin(kind, isOwn) {
        const job = activity.begin(kind);
        if (isOwn) work.add(job);
        return job;
      },
      listen: () => work.listen(),
      noteRead: (key, failedStatus) => page.noteRead(key, failedStatus, hasNavigated()),
      settled: (isExpecting) =>
        this.wait(collected, activity.app.clock.deadlines.loading, 0, isExpecting),
      giveUp: () => (this.hasGivenUp = true),
    };
  }

  private collect(): Collected {
    const { activity, navigations } = this.page;
    const work = new Work(activity);
    const navigationsAtStart = navigations.count;
    const add = (job: OpenJob): void => work.add(job);
    work.isCollecting = true;
    activity.onBegin.add(add);
    return {
      work,
      hasNavigated: () => navigations.count > navigationsAtStart,
      close() {
        work.isCollecting = false;
        activity.onBegin.delete(add);
      },
    };
  }

  /** False if the work is still under way. `isExpecting` says that it may yet begin something. */
  private async wait(
    { work, close, hasNavigated }: Collected,
    ms: number,
    graceMs: number,
    isExpecting?: () => boolean,
  ): Promise<boolean> {
    const { page } = this;
    const { app, open } = page.activity;
    const { clock } = app;
    app.render();
    await app.promiseChains();
    close();
    work.start = clock.now();
    const isIdle = app.isStable && !app.isRegistering && !page.isOpening;
    if (!isExpecting?.() && isIdle && !work.isPending) return true;

    const graceEnd = clock.now() + graceMs;
    let stopListening: (() => void) | undefined;
    const isLoading = (): boolean =>
      isExpecting?.() || work.isPending || (hasNavigated() && page.isOpening);
    const isPending = (): boolean => {
      stopListening?.();
      // The router's own task cannot be seen, and may lead to a request, as a lazy route's does.
      const isUnexplained = this.wasQuiet && !open.size && !app.zone.hasPendingMacrotasks;
      const mayBeginMore = !app.isStable && (isUnexplained || clock.now() < graceEnd);
      stopListening = mayBeginMore ? work.listen() : undefined;
      return isLoading();
    };
    await this.waitWhile(isPending, ms);
    const wasLoading = isLoading();
    stopListening?.();
    if (wasLoading && ms >= clock.deadlines.loading) {
      this.hasGivenUp = true;
      if (work.isPending) page.leftovers.add(work);
    }
    return !wasLoading;
  }

  private async waitWhile(isPending: () => boolean, ms = Infinity): Promise<boolean> {
    const { activity } = this.page;
    const { clock } = activity.app;
    const start = clock.now();
    const left = clock.deadlines.call - this.waitedMs;
    const hasEnded = await activity.waitWhile(
      isPending,
      Math.min(ms, clock.deadlines.loading, left),
    );
    this.waitedMs += clock.now() - start;
    return hasEnded;
  }
}

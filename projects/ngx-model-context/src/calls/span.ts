import type { Job, Work } from 'ngx-model-context/internal';
import { Chain } from '../loading/chain';
import type { OpenJob } from '../loading/jobs';
import type { Loading } from '../loading/loading';

/** The call that a span belongs to. */
export interface Waiter {
  readonly loading: Loading;
  readonly wasQuiet: boolean;
  waitWhile(isPending: () => boolean, ms: number): Promise<boolean>;
  giveUp(chain: Chain): void;
}

/** The jobs that begin from now until the wait for them, and those that follow from these. */
export class Span implements Work {
  private readonly chain: Chain;
  private readonly first: number;
  private last = Infinity;
  private readonly navigationsAtStart: number;

  constructor(private readonly call: Waiter) {
    const { jobs, app, navigations } = call.loading;
    this.chain = new Chain(jobs, app);
    this.first = jobs.count + 1;
    this.navigationsAtStart = navigations.count;
  }

  get hasBegun(): boolean {
    return this.call.loading.jobs.lastTask >= this.first || this.hasNavigated;
  }

  get isPending(): boolean {
    return this.openJobs().some(({ kind }) => kind !== 'timer');
  }

  get hasTimers(): boolean {
    return this.openJobs().some(({ kind }) => kind === 'timer');
  }

  begin(kind: Job['kind'], isOwn = false): Job {
    const job = this.call.loading.jobs.begin(kind);
    if (isOwn) this.chain.add(job);
    return job;
  }

  owns(job: Job): boolean {
    const { number } = job as OpenJob;
    return (number >= this.first && number <= this.last) || this.chain.has(job);
  }

  listen(): () => void {
    return this.chain.listen();
  }

  ignoreLastTask(): void {
    const task = this.freshTask();
    if (task) this.call.loading.jobs.lastTask = task.taskBefore;
    task?.end();
  }

  /** An interceptor may hold a request back. One that leaves at once has a fresh task of its own. */
  expectsRequest(): boolean {
    const fresh = this.freshTask();
    return fresh ? this.owns(fresh) : this.openJobs().some(({ kind }) => kind === 'task');
  }

  noteRead(url: string, failedStatus: number | undefined): void {
    this.call.loading.reads.note(url, failedStatus, this.hasNavigated);
  }

  settled(): Promise<boolean> {
    const { loading } = this.call.loading.app.clock.deadlines;
    return this.wait(loading, { hasGrace: false, takesTimers: true });
  }

  async wait(ms: number, how: { hasGrace: boolean; takesTimers: boolean }): Promise<boolean> {
    const { call, chain } = this;
    const { loading } = call;
    const { app, jobs } = loading;
    const { clock } = app;
    app.render();
    await app.promiseChains();
    this.last = Math.min(this.last, jobs.count);
    chain.start = clock.now();
    chain.takesTimers = how.takesTimers;
    this.openJobs().forEach(chain.add);
    const isIdle = app.isStable && !app.isRegistering && !loading.isPageLoading;
    if (isIdle && !chain.isPending && !chain.hasOpen('timer')) return true;

    const graceEnd = clock.now() + (how.hasGrace ? clock.deadlines.grace : 0);
    let stopListening: (() => void) | undefined;
    let timerMs = 0;
    let timersSince: number | undefined;
    const isLoading = (): boolean =>
      chain.isPending || (this.hasNavigated && loading.isPageLoading);
    const isPending = (): boolean => {
      stopListening?.();
      // The router's own task cannot be seen, and may lead to a request, as a lazy route's does.
      const isUnexplained = call.wasQuiet && !jobs.open.size && !app.zone.hasPendingMacrotasks;
      const mayBeginMore = !app.isStable && (isUnexplained || clock.now() < graceEnd);
      stopListening = mayBeginMore ? chain.listen() : undefined;

      // A poll that the call has started would set timers for ever.
      timerMs += clock.now() - (timersSince ?? clock.now());
      timersSince = isLoading() ? undefined : clock.now();
      return isLoading() || (chain.hasOpen('timer') && timerMs < clock.deadlines.debounce);
    };
    await call.waitWhile(isPending, ms);
    const wasLoading = isLoading();
    stopListening?.();
    chain.takesTimers = false;
    if (wasLoading && ms >= clock.deadlines.loading) call.giveUp(chain);
    return !wasLoading;
  }

  private get hasNavigated(): boolean {
    return this.call.loading.navigations.count > this.navigationsAtStart;
  }

  private freshTask(): OpenJob | undefined {
    return [...this.call.loading.jobs.fresh].findLast(({ kind }) => kind === 'task');
  }

  private openJobs(): OpenJob[] {
    return [...this.call.loading.jobs.open].filter((job) => this.owns(job));
  }
}

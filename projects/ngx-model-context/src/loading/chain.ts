import type { Job } from 'ngx-model-context/internal';
import type { App } from '../app';
import type { Jobs, OpenJob } from './jobs';

/** The jobs that have one cause: the first ones, and those that begin as one of them ends. */
export class Chain {
  start: number;
  onEnd: (() => void) | undefined;
  /** A call has waited for it in vain, so it takes in nothing more. */
  isOverdue = false;
  takesTimers = false;
  private readonly members = new WeakSet<Job>();
  private readonly open = new Set<OpenJob>();
  private listeners = 0;
  private awaitsRender = false;

  constructor(
    private readonly jobs: Jobs,
    private readonly app: App,
    private readonly lifeMs = app.clock.deadlines.stream,
  ) {
    this.start = app.clock.now();
  }

  /** Whether a request or a task is open, or may be about to begin. */
  get isPending(): boolean {
    const isOpen = this.listeners > 0 || this.hasOpen('task') || this.hasOpen('request');
    return isOpen && this.age < this.lifeMs;
  }

  get age(): number {
    return this.app.clock.now() - this.start;
  }

  has(job: Job): boolean {
    return this.members.has(job);
  }

  hasOpen(kind: Job['kind']): boolean {
    for (const job of this.open) if (job.kind === kind) return true;
    return false;
  }

  readonly add = (job: OpenJob): void => {
    if (!this.jobs.open.has(job) || this.has(job)) return;
    if (job.kind === 'timer' && !this.takesTimers) return;
    this.members.add(job);
    this.open.add(job);
    job.onEnd.add(() => {
      this.open.delete(job);
      if (this.isOverdue || this.age >= this.lifeMs) return;
      this.onEnd?.();
      this.jobs.fresh.forEach(this.add);
      this.listenThroughRender();
    });
  };

  /** Takes in every job that begins, until the function that it returns is called. */
  listen(): () => void {
    if (!this.listeners++) this.jobs.onBegin.add(this.add);
    return () => {
      if (!--this.listeners) this.jobs.onBegin.delete(this.add);
    };
  }

  /** A render starts the requests of new components, and of resources whose params have changed. */
  listenThroughRender(): void {
    if (this.awaitsRender) return;
    this.awaitsRender = true;
    const stop = this.listen();
    void this.app.zone.runOutsideAngular(async () => {
      // A job may end inside an effect, where no other effect can be made.
      await undefined;
      if (!this.app.destroyed) await this.app.nextRender();
      this.awaitsRender = false;
      await this.app.promiseChains();
      stop();
      this.app.clock.wake();
    });
  }
}

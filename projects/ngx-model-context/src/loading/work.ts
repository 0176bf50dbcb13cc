import type { Job } from 'ngx-model-context/internal';
import type { Activity, OpenJob } from './activity';

/** The jobs that have one cause: the first ones, and those that begin as one of them ends. */
export class Work {
  /** All that it has taken in, ended or not. */
  readonly jobs = new Set<Job>();
  readonly open = new Set<Job>();
  start: number;
  onEnd: (() => void) | undefined;
  /** A call has waited for it in vain, so it takes in nothing more. */
  isOverdue = false;
  takesTimers = false;
  /** Set while its cause still acts, so that every job that begins is taken in anyway. */
  isCollecting = false;
  private listeners = 0;
  private awaitsRender = false;

  constructor(
    private readonly activity: Activity,
    private readonly lifeMs = activity.app.clock.deadlines.stream,
  ) {
    this.start = activity.app.clock.now();
  }

  /** Whether a request or a task is open, or may be about to begin. */
  get isPending(): boolean {
    const isOpen = this.listeners > 0 || [...this.open].some(({ kind }) => kind !== 'timer');
    return isOpen && this.age < this.lifeMs;
  }

  get age(): number {
    return this.activity.app.clock.now() - this.start;
  }

  readonly add = (job: OpenJob): void => {
    if (this.jobs.has(job) || !this.activity.open.has(job)) return;
    if (job.kind === 'timer' && !this.takesTimers) return;
    this.jobs.add(job);
    this.open.add(job);
    job.onEnd.add(() => {
      this.open.delete(job);
      if (this.isCollecting || this.isOverdue || this.age >= this.lifeMs) return;
      this.onEnd?.();
      this.activity.fresh.forEach(this.add);
      this.listenThroughRender();
    });
  };

  /** Takes in every job that begins, until the function that it returns is called. */
  listen(): () => void {
    const { onBegin } = this.activity;
    if (!this.listeners++) onBegin.add(this.add);
    return () => {
      if (!--this.listeners) onBegin.delete(this.add);
    };
  }

  /** A render starts the requests of new components, and of resources whose params have changed. */
  listenThroughRender(): void {
    if (this.awaitsRender) return;
    this.awaitsRender = true;
    const { app } = this.activity;
    const stop = this.listen();
    void app.zone.runOutsideAngular(async () => {
      // A job may end inside an effect, where no other effect can be made.
      await undefined;
      if (!app.destroyed) await app.nextRender();
      this.awaitsRender = false;
      await app.promiseChains();
      stop();
      app.clock.wake();
    });
  }
}

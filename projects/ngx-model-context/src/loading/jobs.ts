import type { HostConnection, Job } from 'ngx-model-context/internal';
import type { App } from '../app';

export interface OpenJob extends Job {
  /** Counts up from 1. */
  readonly number: number;
  /** The number of the last pending task before it. */
  readonly taskBefore: number;
  readonly onEnd: Set<() => void>;
}

/** Sees each of the app's pending tasks begin and end, and the requests and timers that calls tell of. */
export class Jobs {
  /** How many have begun. */
  count = 0;
  /** The number of the latest pending task. */
  lastTask = 0;
  /** Whether one has ended since a wait last rendered. */
  needsRender = false;
  readonly open = new Set<OpenJob>();
  /** Those begun in this turn. `switchMap` begins the next request just before the last one ends. */
  readonly fresh = new Set<OpenJob>();
  readonly onBegin = new Set<(job: OpenJob) => void>();

  constructor(
    private readonly app: App,
    connection: HostConnection,
  ) {
    connection.onTask = (task) => (task.end = this.begin('task').end);
    connection.tasks.forEach(connection.onTask);
  }

  begin(kind: Job['kind']): OpenJob {
    const end = (): void => {
      if (!this.open.delete(job)) return;
      job.onEnd.forEach((listener) => listener());
      this.changed();
    };
    const job: OpenJob = {
      kind,
      number: ++this.count,
      taskBefore: this.lastTask,
      onEnd: new Set(),
      end,
    };
    if (kind === 'task') this.lastTask = job.number;
    if (!this.fresh.size) {
      this.app.zone.runOutsideAngular(() => Promise.resolve().then(() => this.fresh.clear()));
    }
    this.open.add(job);
    this.fresh.add(job);
    this.onBegin.forEach((listener) => listener(job));
    return job;
  }

  /** Has those who wait render and look again. */
  changed(): void {
    this.needsRender = true;
    this.app.clock.wake();
  }
}

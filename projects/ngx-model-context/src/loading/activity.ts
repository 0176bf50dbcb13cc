import type { HostConnection, Job } from 'ngx-model-context/internal';
import type { App } from '../app';

export interface OpenJob extends Job {
  readonly onEnd: Set<() => void>;
}

/** All that the app has under way: its pending tasks, and the requests and timers that calls tell of. */
export class Activity {
  readonly open = new Set<OpenJob>();
  /** Those begun in this turn. `switchMap` begins the next request just before the last one ends. */
  readonly fresh = new Set<OpenJob>();
  readonly onBegin = new Set<(job: OpenJob) => void>();
  /** Whether a job has ended since a wait last rendered. */
  private needsRender = false;

  constructor(
    readonly app: App,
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
    const job: OpenJob = { kind, onEnd: new Set(), end };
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

  /** Renders and waits, also for the tools that the renders register. False if time ran out. */
  async waitWhile(isPending: () => boolean, ms: number): Promise<boolean> {
    const { app } = this;
    this.needsRender = true;
    const hasEnded = async (): Promise<boolean> => {
      if (this.needsRender) app.render();
      this.needsRender = false;
      await app.promiseChains();
      if (app.isRegistering) void app.idle().then(() => this.changed());
      return app.destroyed || !(isPending() || app.isRegistering);
    };
    return (await app.clock.until(hasEnded, ms)) || !isPending();
  }
}

import type { App } from '../app';
import type { Task, Tasks } from './tasks';

/** What has run for longer than this is a stream or a long poll, and no longer counts as loading. */
export const MAX_LOADING_MS = 60_000;

/** The tasks that have one cause: the first ones, and those that begin as one of them ends. */
export class TaskChain {
  private readonly members = new Set<Task>();
  private readonly start = performance.now();
  private listeners = 0;

  constructor(
    private readonly tasks: Tasks,
    private readonly app: App,
  ) {}

  get isPending(): boolean {
    return this.members.size + this.listeners > 0 && !this.hasExpired;
  }

  get hasExpired(): boolean {
    return performance.now() - this.start > MAX_LOADING_MS;
  }

  readonly add = (task: Task): void => {
    if (!this.tasks.open.has(task) || this.members.has(task)) return;
    this.members.add(task);
    task.onEnd.add(() => {
      this.members.delete(task);
      if (this.hasExpired) return;
      this.tasks.fresh.forEach(this.add);
      this.listenThroughRender();
    });
  };

  /** Takes in every task that begins, until the function that it returns is called. */
  listen(): () => void {
    if (!this.listeners++) this.tasks.onBegin.add(this.add);
    return () => {
      if (!--this.listeners) this.tasks.onBegin.delete(this.add);
    };
  }

  /** A render starts the requests of new components, and of resources whose params have changed. */
  listenThroughRender(): void {
    const stop = this.listen();
    void this.app.zone.runOutsideAngular(async () => {
      // A task may end inside an effect, where no other effect can be made.
      await undefined;
      if (!this.app.destroyed) await this.app.nextRender();
      await this.app.promiseChains();
      stop();
      this.tasks.notify();
    });
  }
}

import { PendingTasks } from '@angular/core';
import type { App } from '../app';

/** One of Angular's pending tasks: a request of `HttpClient`, a `resource`'s load, or the app's own. */
export interface Task {
  /** Counts up from 1. */
  readonly number: number;
  readonly onEnd: Set<() => void>;
}

/**
 * Sees each pending task begin and end. `isStable` alone cannot tell a slow server from a page
 * that polls, so `PendingTasks.add` is wrapped, which timers do not go through.
 */
export class Tasks {
  /** How many have begun. */
  count = 0;
  readonly open = new Set<Task>();
  /** Those begun in this turn. `switchMap` begins the next request just before the last one ends. */
  readonly fresh = new Set<Task>();
  readonly onBegin = new Set<(task: Task) => void>();
  private change: PromiseWithResolvers<{ needsRender: boolean }> | undefined;

  constructor(private readonly app: App) {
    const pending = app.injector.get(PendingTasks);
    const add = pending.add.bind(pending);
    pending.add = () => {
      const remove = add();
      const task = this.begin();
      return () => {
        remove();
        this.end(task);
      };
    };
  }

  /** Resolves at the next `notify()`. */
  changed(): Promise<{ needsRender: boolean }> {
    return (this.change ??= Promise.withResolvers()).promise;
  }

  /** Tells those who wait that what they wait for may be over. */
  notify({ needsRender = false } = {}): void {
    const { change } = this;
    this.change = undefined;
    if (change) this.app.zone.runOutsideAngular(() => change.resolve({ needsRender }));
  }

  private begin(): Task {
    const task: Task = { number: ++this.count, onEnd: new Set() };
    this.open.add(task);
    this.fresh.add(task);
    this.app.zone.runOutsideAngular(() => Promise.resolve().then(() => this.fresh.delete(task)));
    this.onBegin.forEach((listener) => listener(task));
    return task;
  }

  private end(task: Task): void {
    if (!this.open.delete(task)) return;
    task.onEnd.forEach((listener) => listener());
    this.notify({ needsRender: true });
  }
}

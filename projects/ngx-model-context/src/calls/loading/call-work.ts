import type { Work } from 'ngx-model-context/internal';
import type { Loading } from './loading';

/** How long anything that keeps a quiet app from being stable, a zone.js timer too, is waited for. */
const GRACE_MS = 1000;

interface Mark {
  readonly tasks: number;
  readonly navigations: number;
}

/** The work that one call begins, and the waits for it. */
export class CallWork {
  private start: Mark | undefined;
  private appWasQuiet = false;
  private hasGivenUp = false;

  constructor(private readonly loading: Loading) {}

  get maxWaitMs(): number {
    return this.loading.maxWaitMs;
  }

  /** Whether the tool has begun to change the page. */
  get hasStarted(): boolean {
    return Boolean(this.start);
  }

  async awaitEarlierWork(): Promise<void> {
    const hasEnded = await this.loading.earlierWork();
    // Tests leave requests unflushed, so there a call's waits share their one second.
    this.hasGivenUp = !hasEnded && this.loading.isTest;
  }

  /** If the app is quiet now, whatever it does from here on is this call's doing. */
  async begin(): Promise<void> {
    if (this.start) return;
    const { app } = this.loading;
    this.appWasQuiet = app.isStable || (await app.isQuiet());
    this.start = this.mark();
  }

  track(): Work {
    const start = this.mark();
    const { tasks, navigations } = this.loading;
    return {
      get hasBegun() {
        return tasks.count > start.tasks || navigations.count > start.navigations;
      },
      get isPending() {
        return [...tasks.open].some((task) => task.number > start.tasks);
      },
      settled: () => this.wait(start, this.loading.maxWaitMs, false),
    };
  }

  /** Waits for all since `begin()`. After a failure the wait is short: the agent has more to do. */
  async settle({ hasFailed = false } = {}): Promise<{ loading: boolean }> {
    const { loading, start } = this;
    if (!start) return { loading: loading.isLoading };
    const ms = hasFailed ? GRACE_MS : loading.maxWaitMs;
    const hasEnded = await this.wait(start, this.hasGivenUp ? 0 : ms, this.appWasQuiet);
    return { loading: !hasEnded || loading.isLoading };
  }

  private async wait(start: Mark, ms: number, hasGrace: boolean): Promise<boolean> {
    const { loading } = this;
    const { app, tasks, navigations } = loading;
    app.render();
    await app.promiseChains();
    if (app.isStable && !app.isRegistering && !loading.isPageLoading) return true;

    const chain = loading.newChain();
    for (const task of tasks.open) if (task.number > start.tasks) chain.add(task);
    let stopListening: (() => void) | undefined;
    const isPending = (): boolean => {
      stopListening?.();
      // What cannot be seen may lead to a request, as a lazy route does to its resolver's.
      stopListening =
        loading.hasUnseenWork || (hasGrace && !app.isStable) ? chain.listen() : undefined;
      return chain.isPending || (navigations.count > start.navigations && loading.isPageLoading);
    };

    const stopGrace = app.after(Math.min(GRACE_MS, ms), () => {
      hasGrace = false;
      tasks.notify();
    });
    hasGrace &&= ms > 0;
    const hasEnded = ms > 0 ? await loading.waitWhile(isPending, ms) : !isPending();
    stopGrace();
    stopListening?.();
    if (!hasEnded) {
      if (!this.hasGivenUp && ms === loading.maxWaitMs) loading.leave(chain);
      this.hasGivenUp = true;
    }
    return hasEnded;
  }

  private mark(): Mark {
    return { tasks: this.loading.tasks.count, navigations: this.loading.navigations.count };
  }
}

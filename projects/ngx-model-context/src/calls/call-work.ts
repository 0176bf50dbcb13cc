import type { Work } from 'ngx-model-context/internal';
import type { Chain } from '../loading/chain';
import type { Loading } from '../loading/loading';
import { Span, type Waiter } from './span';

/** The work that one call begins, and the time that it may spend waiting. */
export class CallWork implements Waiter {
  /** Whether the app had nothing to do as the tool began, so that all since is this call's doing. */
  wasQuiet = false;
  private whole: Span | undefined;
  private waitedMs = 0;
  private hasGivenUp = false;

  constructor(readonly loading: Loading) {}

  /** Whether the tool has begun to change the page. */
  get hasStarted(): boolean {
    return Boolean(this.whole);
  }

  /** Waits for the page and for what earlier calls left. Each is waited for in vain only once. */
  async awaitEarlierWork(): Promise<void> {
    const { loading } = this;
    const chains = [...loading.leftovers].filter((chain) => !chain.isOverdue);
    const isPending = (): boolean => loading.isPageLoading || chains.some((each) => each.isPending);
    if (!isPending() || (await this.waitWhile(isPending))) return;
    for (const chain of [loading.page, ...chains]) chain.isOverdue = true;
  }

  async begin(): Promise<void> {
    if (this.whole) return;
    const { app } = this.loading;
    this.wasQuiet = app.isStable || (await app.isQuiet());
    this.loading.reads.callBegan();
    this.whole = new Span(this);
  }

  track(): Work {
    return new Span(this);
  }

  /** Waits for all since `begin()`. After a failure the wait is short: the agent has more to do. */
  settle(hasFailed: boolean): Promise<boolean> {
    const { grace, loading } = this.loading.app.clock.deadlines;
    const ms = this.hasGivenUp ? 0 : hasFailed ? grace : loading;
    return this.whole!.wait(ms, { hasGrace: this.wasQuiet && ms > 0, takesTimers: false });
  }

  /** Notes work that has outlasted a whole wait. */
  giveUp(chain: Chain): void {
    this.hasGivenUp = true;
    if (chain.isPending) this.loading.leftovers.add(chain);
  }

  async waitWhile(isPending: () => boolean, ms = Infinity): Promise<boolean> {
    const { clock } = this.loading.app;
    const start = clock.now();
    const left = clock.deadlines.call - this.waitedMs;
    const hasEnded = await this.loading.waitWhile(
      isPending,
      Math.min(ms, clock.deadlines.loading, left),
    );
    this.waitedMs += clock.now() - start;
    return hasEnded;
  }
}

import type { TestKit } from 'ngx-model-context/internal';
import type { App } from '../app';
import { browserUrl } from './browser-url';
import { Navigations } from './navigations';
import { TaskChain } from './task-chain';
import { Tasks } from './tasks';

const MAX_WAIT_MS = 10_000;
const MAX_TEST_WAIT_MS = 1000;

/** What the app is loading, for a navigation or for an earlier call, and the wait for it. */
export class Loading {
  readonly tasks: Tasks;
  readonly navigations: Navigations;
  readonly isTest: boolean;
  readonly maxWaitMs: number;
  private page: TaskChain;
  /** The work that outlasted its call, and whether a later call has waited for it in vain. */
  private readonly leftovers = new Map<TaskChain, boolean>();
  /** The first requests begin before this code has loaded, so only `isStable` tells of them. */
  private startUp: { readonly chain: TaskChain; isYoung: boolean } | undefined;
  /** False from when the app is found to stay unstable for no visible reason, until it is stable. */
  private trustsStability = false;

  constructor(
    readonly app: App,
    testKit: TestKit | undefined,
  ) {
    const isTest = (this.isTest = Boolean(testKit));
    this.maxWaitMs = isTest ? MAX_TEST_WAIT_MS : MAX_WAIT_MS;
    this.tasks = new Tasks(app);
    this.page = this.newChain();
    this.navigations = new Navigations(testKit?.url() ?? browserUrl(app), ({ isNewPath }) => {
      if (isNewPath || !this.page.isPending) this.page = this.newChain();
      if (isNewPath) this.leftovers.clear();
      this.page.listenThroughRender();
      this.tasks.notify({ needsRender: true });
    });
    // In a unit test, a request that nobody flushes is no sign of a page that loads.
    if (!isTest) this.followStartUp();
    app.onStable(() => {
      this.startUp = undefined;
      this.trustsStability = true;
      this.tasks.notify();
    });
  }

  /** Whether the requests that came with the last navigation, or with the start, are under way. */
  get isPageLoading(): boolean {
    const { startUp } = this;
    const isStarting =
      startUp && (startUp.isYoung || this.isUnexplained) && !startUp.chain.hasExpired;
    return isStarting || this.page.isPending;
  }

  get isLoading(): boolean {
    for (const chain of this.leftovers.keys()) if (!chain.isPending) this.leftovers.delete(chain);
    return this.isPageLoading || this.leftovers.size > 0;
  }

  /** The router's own task cannot be seen, as while it fetches a lazy route. After a render only. */
  get hasUnseenWork(): boolean {
    return this.trustsStability && this.isUnexplained;
  }

  newChain(): TaskChain {
    return new TaskChain(this.tasks, this.app);
  }

  /** Notes work that a call has stopped waiting for. */
  leave(chain: TaskChain): void {
    if (chain.isPending) this.leftovers.set(chain, false);
    if (this.hasUnseenWork) this.trustsStability = false;
  }

  /** Waits for the page, and once for other leftovers, which may be a stream. True if they ended. */
  async earlierWork(): Promise<boolean> {
    const chains = [...this.leftovers].flatMap(([chain, wasAwaited]) => (wasAwaited ? [] : chain));
    const isPending = (): boolean => this.isPageLoading || chains.some((chain) => chain.isPending);
    if (!isPending() || (await this.waitWhile(isPending, this.maxWaitMs))) return true;
    for (const chain of chains) if (this.leftovers.has(chain)) this.leftovers.set(chain, true);
    return false;
  }

  /** Renders and waits, also for the tools that the renders register. False if time ran out. */
  waitWhile(isPending: () => boolean, ms: number): Promise<boolean> {
    // Inside the zone, the wait's own promises would keep the app from being stable.
    return this.app.zone.runOutsideAngular(() => this.wait(isPending, ms));
  }

  private async wait(isPending: () => boolean, ms: number): Promise<boolean> {
    const { app, tasks } = this;
    let isLate = false;
    const late = Promise.withResolvers<void>();
    const stopTimer = app.after(ms, () => {
      isLate = true;
      late.resolve();
    });
    // A render makes the app unstable and stable again, so one for each change would never end.
    let needsRender = true;
    while (!app.destroyed) {
      if (needsRender) app.render();
      await app.promiseChains();
      if (isLate || !(isPending() || app.isRegistering)) break;
      const change = await Promise.race([
        app.isRegistering ? app.idle() : tasks.changed(),
        late.promise,
      ]);
      needsRender = change?.needsRender ?? true;
    }
    stopTimer();
    return !isLate || !isPending();
  }

  /** Unstable, though no task that can be seen is open and zone.js has no timer. */
  private get isUnexplained(): boolean {
    const { app, tasks } = this;
    return !app.isStable && !tasks.open.size && !app.zone.hasPendingMacrotasks;
  }

  private followStartUp(): void {
    const startUp = (this.startUp = { chain: this.page, isYoung: true as boolean });
    if (!this.app.isStable) this.page.listenThroughRender();
    this.app.after(MAX_WAIT_MS, () => {
      startUp.isYoung = false;
      this.tasks.notify();
    });
  }
}

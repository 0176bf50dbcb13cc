import { ApplicationInitStatus } from '@angular/core';
import type { HostConnection } from 'ngx-model-context/internal';
import { PageUrl } from 'ngx-model-context/internal/util';
import type { App } from '../app';
import { Chain } from './chain';
import { Jobs } from './jobs';
import { Navigations } from './navigations';
import { PageReads } from './page-reads';

/** What the app is loading, for a navigation or for an earlier call, and the wait for it. */
export class Loading {
  readonly jobs: Jobs;
  readonly navigations: Navigations;
  readonly reads: PageReads;
  /** What came with the last navigation, or with the app's start. */
  page: Chain;
  /** The work that outlasted its call. */
  readonly leftovers = new Set<Chain>();

  constructor(
    readonly app: App,
    connection: HostConnection,
  ) {
    const jobs = (this.jobs = new Jobs(app, connection));
    const reads = (this.reads = new PageReads(app));
    const pageChain = (lifeMs?: number): Chain =>
      Object.assign(new Chain(jobs, app, lifeMs), { onEnd: () => reads.taskEnded() });
    const start = (this.page = pageChain(app.clock.deadlines.startUp));
    jobs.open.forEach(start.add);
    if (!app.isStable) {
      const stop = start.listen();
      const started = (): void => (start.listenThroughRender(), stop());
      app.injector.get(ApplicationInitStatus).donePromise.then(started, stop);
    }

    this.navigations = new Navigations(app.injector.get(PageUrl), ({ isNewPath, isNew }) => {
      if (isNewPath || !this.isPageLoading) this.page = pageChain();
      if (isNewPath) this.leftovers.clear();
      if (isNew) reads.pageOpened();
      this.page.listenThroughRender();
      jobs.changed();
    });
  }

  /** Whether the page's requests are under way, and still worth waiting for. */
  get isPageLoading(): boolean {
    const { page } = this;
    return page.isPending && !page.isOverdue && page.age < this.app.clock.deadlines.pageLoad;
  }

  get isLoading(): boolean {
    for (const chain of this.leftovers) if (!chain.isPending) this.leftovers.delete(chain);
    return this.page.isPending || this.leftovers.size > 0;
  }

  /** Renders and waits, also for the tools that the renders register. False if time ran out. */
  async waitWhile(isPending: () => boolean, ms: number): Promise<boolean> {
    const { app, jobs } = this;
    jobs.needsRender = true;
    const hasEnded = async (): Promise<boolean> => {
      if (jobs.needsRender) app.render();
      jobs.needsRender = false;
      await app.promiseChains();
      if (app.isRegistering) void app.idle().then(() => jobs.changed());
      return app.destroyed || !(isPending() || app.isRegistering);
    };
    return (await app.clock.until(hasEnded, ms)) || !isPending();
  }
}

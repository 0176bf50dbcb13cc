import type { ApplicationRef, Injector, NgZone } from '@angular/core';
import type { HostConnection } from 'ngx-model-context/internal';
import type { Observer, Subject } from 'rxjs';
import type { Loans } from './loans';

const MAX_SETTLE_MS = 1000;

/** The Angular app around the tools: its zone, its renders and its `ErrorHandler`. */
export class App {
  readonly zone: NgZone;
  readonly window: Window;
  private readonly ref: ApplicationRef;

  constructor(
    readonly injector: Injector,
    private readonly connection: HostConnection,
    readonly loans: Loans,
  ) {
    this.zone = injector.get(loans.NgZone);
    this.window = injector.get(loans.DOCUMENT).defaultView!;
    this.ref = injector.get(loans.ApplicationRef);
  }

  get destroyed(): boolean {
    return this.connection.app.destroyed;
  }

  /** It never throws: a handler that rethrows must not break a call and so leak the error's text. */
  report(error: unknown): void {
    try {
      if (!this.destroyed) this.injector.get(this.loans.ErrorHandler).handleError(error);
    } catch (rethrown) {
      console.error(rethrown);
    }
  }

  /** Runs the app's own code as it expects: in its zone, and untracked. */
  run<T>(code: () => T): T {
    return this.zone.run(() => this.loans.untracked(code));
  }

  /** Subscribers run in the zone. Entering it costs a change detection, so only if there are any. */
  emit<T>(target: Observer<T> & Partial<Pick<Subject<T>, 'observed'>>, value: T): void {
    if (target.observed !== false) this.run(() => target.next(value));
  }

  /** Runs registration work as a pending task. */
  track(work: () => Promise<unknown>): void {
    if (!this.destroyed) void this.connection.track(work);
  }

  /** Resolves when nothing is loading or registering. */
  async idle(): Promise<void> {
    // Spread, since the UMD build of zone.js takes a Set for an empty array and would spin here.
    while (this.connection.work.size) await Promise.all([...this.connection.work]);
  }

  /** Renders now: the scheduler's timers crawl in a background tab, where agents often work. */
  render(): void {
    if (this.destroyed) return;
    try {
      this.zone.run(() => this.ref.tick());
    } catch (error) {
      this.report(error);
    }
  }

  /** Resolves after the app's next render. An effect does it in fewer bytes than a render hook. */
  nextRender(): Promise<void> {
    return new Promise((resolve) => {
      const once = this.loans.effect(
        (onCleanup) => {
          onCleanup(resolve);
          void Promise.resolve().then(() => once.destroy());
        },
        { injector: this.injector },
      );
    });
  }

  /** Whether the app has nothing to do, once a render that is due has been done. */
  async isQuiet(): Promise<boolean> {
    if (!this.isStable()) await this.renderAndRest();
    return this.isStable();
  }

  /** A zoneless app counts as busy for one microtask after each render. */
  async renderAndRest(): Promise<void> {
    this.render();
  }

  /** Waits, a second at most, for the registrations under way, and if asked for all other tasks. */
  async settled({ untilStable }: { untilStable: boolean }): Promise<void> {
    if (this.destroyed || this.isStable()) return;
    const settle = async (): Promise<void> => {
      await this.idle();
      if (untilStable && !(await this.isQuiet()) && !this.destroyed) await this.ref.whenStable();
    };
    let timer: number | undefined;
    await Promise.race([
      settle(),
      new Promise((resolve) => {
        timer = this.zone.runOutsideAngular(() => this.window.setTimeout(resolve, MAX_SETTLE_MS));
      }),
    ]);
    this.window.clearTimeout(timer);
  }

  private isStable(): boolean {
    let stable = false;
    this.ref.isStable.subscribe((value) => (stable = value)).unsubscribe();
    return stable;
  }
}

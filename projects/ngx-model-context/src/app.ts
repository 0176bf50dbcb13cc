import {
  ApplicationRef,
  DOCUMENT,
  effect,
  ErrorHandler,
  type Injector,
  NgZone,
  untracked,
} from '@angular/core';
import type { HostConnection } from 'ngx-model-context/internal';
import { Clock } from 'ngx-model-context/internal/util';
import type { Observer, Subject } from 'rxjs';

/** Enough turns for the `await`s between a response and the request that follows from it. */
const PROMISE_TURNS = 16;

/** The Angular app around the tools: its zone, its renders and its `ErrorHandler`. */
export class App {
  readonly zone: NgZone;
  readonly window: Window;
  readonly clock: Clock;
  isStable = false;
  private readonly ref: ApplicationRef;

  constructor(
    readonly injector: Injector,
    private readonly connection: HostConnection,
  ) {
    this.zone = injector.get(NgZone);
    this.window = injector.get(DOCUMENT).defaultView!;
    this.clock = injector.get(Clock);
    this.ref = injector.get(ApplicationRef);
    this.ref.isStable.subscribe((isStable) => (this.isStable = isStable));
  }

  get destroyed(): boolean {
    return this.connection.app.destroyed;
  }

  /** Whether code is loading or tools are on their way to the list. */
  get isRegistering(): boolean {
    return this.connection.work.size > 0;
  }

  onDestroy(callback: () => void): () => void {
    const remove = this.connection.app.onDestroy(callback);
    return () => this.destroyed || remove();
  }

  onStable(callback: () => void): void {
    this.ref.isStable.subscribe((isStable) => isStable && callback());
  }

  /** It never throws: a handler that rethrows must not break a call and so leak the error's text. */
  report(error: unknown): void {
    try {
      if (!this.destroyed) this.injector.get(ErrorHandler).handleError(error);
    } catch (rethrown) {
      console.error(rethrown);
    }
  }

  /** Runs the app's own code as it expects: in its zone, and untracked. */
  run<T>(code: () => T): T {
    return this.zone.run(() => untracked(code));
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
      const once = effect(
        (onCleanup) => {
          onCleanup(resolve);
          void Promise.resolve().then(() => once.destroy());
        },
        { injector: this.injector },
      );
    });
  }

  /** Lets chains of promises run on. A timer would crawl in a background tab, or be a fake one. */
  async promiseChains(): Promise<void> {
    for (let turn = 0; turn < PROMISE_TURNS; turn++) await undefined;
  }

  /** Whether the app has nothing to do, once a render that is due has been done. */
  async isQuiet(): Promise<boolean> {
    this.render();
    // A zoneless app counts as busy for a microtask after each render.
    await this.promiseChains();
    return this.isStable;
  }
}

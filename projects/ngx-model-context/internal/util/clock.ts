import { inject, Injectable, NgZone } from '@angular/core';
import { DEADLINES, type Deadlines } from './deadlines';

const LONGEST_TIMER = 2 ** 31 - 1;
const TICK = { shortest: 15, longest: 250 };

/** All the library's time. Its timers are outside the app's zone. The test kit replaces it. */
@Injectable({ providedIn: 'root' })
export class Clock {
  readonly deadlines: Deadlines = DEADLINES;
  private readonly zone = inject(NgZone);
  private readonly sleepers = new Set<() => void>();

  now(): number {
    return performance.now();
  }

  /** Starts a timer, and gives the way to stop it. With `Infinity` it never fires. */
  after(ms: number, callback: () => void): () => void {
    if (ms > LONGEST_TIMER) return () => undefined;
    return this.zone.runOutsideAngular(() => this.startTimer(ms, callback));
  }

  /**
   * Resolves to whether the condition came true before the time ran out or the signal aborted.
   * It is asked at once, after each `wake()`, and now and then. With no time it sets no timer.
   */
  until(
    isMet: () => boolean | Promise<boolean>,
    ms: number,
    signal?: { readonly aborted: boolean },
  ): Promise<boolean> {
    return this.zone.runOutsideAngular(async () => {
      let isLate = ms <= 0;
      let stop: (() => void) | undefined;
      try {
        for (let tick = TICK.shortest; !signal?.aborted; tick = Math.min(tick + 1, TICK.longest)) {
          if (await isMet()) return true;
          if (isLate) break;
          stop ??= this.after(ms, () => ((isLate = true), this.wake()));
          await this.sleep(tick);
        }
        return false;
      } finally {
        stop?.();
      }
    });
  }

  /** Has each wait ask its condition now. In a background tab the next timer may be far off. */
  wake(): void {
    for (const wake of [...this.sleepers]) wake();
  }

  protected startTimer(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  }

  private sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        stop();
        this.sleepers.delete(wake);
        resolve();
      };
      const stop = this.after(ms, wake);
      this.sleepers.add(wake);
    });
  }
}

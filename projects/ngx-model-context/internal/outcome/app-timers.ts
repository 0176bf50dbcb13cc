import type { NgZone } from '@angular/core';
import type { Job, TrackedWork } from 'ngx-model-context/internal';
import { type Deadlines, type Listeners, wrap } from 'ngx-model-context/internal/util';

/** A longer timer hides a toast, or polls, unless it is an entry's debounce or the pause before a retry. */
const SHORT_MS = 1000;
/** What each timer counts as at least, so that a loop of instant ones comes to an end. */
const LEAST_MS = 25;

interface Timer {
  readonly job: Job;
  readonly ms: number;
  /** When it fires, in the time that timers were set for. A hidden page fires them later. */
  readonly dueAt: number;
  readonly isDebounce: boolean;
  readonly followsFailure: boolean;
}

/**
 * The timers that the app sets, and which of them are worth a wait. One that is set outside Angular,
 * as for an animation, changes no model and is left alone.
 */
export class AppTimers {
  /** A request has failed, so that a timer that is set now may be the pause before its retry. */
  hasFailure = false;
  private readonly open = new Map<unknown, Timer>();
  /** How much of the allowance for short timers is used up. */
  private elapsed = 0;
  private firing: Timer | undefined;
  private isOutside = false;

  /** With `debounces`, what the work's own cause sets is waited for, however long it is. */
  constructor(
    private readonly work: TrackedWork,
    private readonly deadlines: Deadlines,
    private readonly debounces: boolean,
  ) {}

  /** Whether a debounce is running, or a short timer such as that of a dialog's closing. */
  get isDue(): boolean {
    const { debounce, loading } = this.deadlines;
    return this.own().some(({ ms, dueAt, isDebounce }) =>
      isDebounce ? ms < loading : ms <= SHORT_MS && dueAt <= debounce,
    );
  }

  /** Whether a debounce is running that no call can wait out. */
  get hasLongDebounce(): boolean {
    return this.own().some(({ ms, isDebounce }) => isDebounce && ms >= this.deadlines.loading);
  }

  /** The shortest timer that may end in a retry, or `Infinity`. */
  get retryMs(): number {
    const pauses = this.own().filter(({ followsFailure }) => followsFailure);
    return Math.min(...pauses.map(({ ms }) => ms));
  }

  watch(window: Window, zone: NgZone, wrappers: Listeners): void {
    wrappers.add(() => [...this.open.keys()].forEach((id) => this.end(id)));
    for (const name of ['run', 'runOutsideAngular'] as const) {
      const around = (run: () => unknown): unknown => {
        const before = this.isOutside;
        this.isOutside = name !== 'run';
        try {
          return run();
        } finally {
          this.isOutside = before;
        }
      };
      wrappers.add(wrap(zone, name, around));
    }
    for (const name of ['setTimeout', 'setInterval'] as const) {
      wrappers.add(
        wrap(window, name, (start, [handler, ms = 0, ...rest]) => {
          if (this.isOutside || typeof handler !== 'function' || ms > this.deadlines.stream)
            return start();
          const fire = (...args: unknown[]): void => this.fire(id, () => handler(...args));
          const id = start(fire, ms, ...rest);
          this.open.set(id, this.describe(Number(ms) || 0));
          return id;
        }),
      );
    }
    for (const name of ['clearTimeout', 'clearInterval'] as const) {
      wrappers.add(
        wrap(window, name, (clear, [id]) => {
          this.end(id);
          return clear();
        }),
      );
    }
  }

  private describe(ms: number): Timer {
    const { work, firing } = this;
    // A debounce that is fed again sets a second timer, for what is left of its time.
    const isRemainder = Boolean(firing?.isDebounce && ms < firing.ms);
    return {
      job: work.begin('timer'),
      ms,
      dueAt: this.elapsed + Math.max(ms, LEAST_MS),
      isDebounce: this.debounces && (work.isCollecting() || isRemainder),
      followsFailure: this.hasFailure,
    };
  }

  private fire(id: unknown, handler: () => void): void {
    const { work } = this;
    const timer = (this.firing = this.open.get(id));
    if (timer && work.jobs.has(timer.job) && !work.isCollecting() && !timer.isDebounce) {
      if (timer.followsFailure) this.hasFailure = false;
      // A poll would set timers for ever. The time that a request takes is not held against them.
      if (!work.isPending && !timer.followsFailure)
        this.elapsed = Math.max(this.elapsed, timer.dueAt);
    }
    try {
      handler();
    } finally {
      this.firing = undefined;
      this.end(id);
    }
  }

  private end(id: unknown): void {
    this.open.get(id)?.job.end();
    this.open.delete(id);
  }

  private own(): Timer[] {
    return [...this.open.values()].filter(({ job }) => this.work.jobs.has(job));
  }
}

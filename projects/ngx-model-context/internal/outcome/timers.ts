import type { NgZone } from '@angular/core';
import type { Job, Work } from 'ngx-model-context/internal';
import { type Listeners, wrap } from 'ngx-model-context/internal/util';

/** A longer timer is no debounce. It hides a toast, or polls. */
const LONGEST_MS = 1000;

/**
 * Tells `work` of the app's short timers, so that a call can wait out a debounce or a dialog's
 * closing. One that is set outside Angular, as for an animation, changes no model and is left alone.
 */
export function watchTimers(window: Window, zone: NgZone, work: Work, wrappers: Listeners): void {
  const open = new Map<unknown, Job>();
  const end = (id: unknown): void => {
    open.get(id)?.end();
    open.delete(id);
  };
  wrappers.add(() => [...open.keys()].forEach(end));

  let isOutside = false;
  for (const name of ['run', 'runOutsideAngular'] as const) {
    const around = (run: () => unknown): unknown => {
      const before = isOutside;
      isOutside = name !== 'run';
      try {
        return run();
      } finally {
        isOutside = before;
      }
    };
    wrappers.add(wrap(zone, name, around));
  }

  for (const name of ['setTimeout', 'setInterval'] as const) {
    wrappers.add(
      wrap(window, name, (start, [handler, ms = 0, ...rest]) => {
        if (isOutside || typeof handler !== 'function' || ms > LONGEST_MS) return start();
        const fire = (...args: unknown[]): void => {
          try {
            handler(...args);
          } finally {
            end(id);
          }
        };
        const id = start(fire, ms, ...rest);
        open.set(id, work.begin('timer'));
        return id;
      }),
    );
  }
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    wrappers.add(wrap(window, name, (clear, [id]) => (end(id), clear())));
  }
}

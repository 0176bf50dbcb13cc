import { Location } from '@angular/common';
import type { App } from '../app';

/** Hears of navigations from `Location`, which the router writes to in any strategy and in tests. */
export class Navigations {
  /** How often the path or the query has changed. */
  count = 0;
  private readonly listeners = new Set<() => void>();

  /** `written` is called for each write of the URL, even one that changes nothing. */
  constructor(app: App, written: (change: { isNewPath: boolean }) => void) {
    const location = app.injector.get(Location);
    const read = (): string => location.path().split('#')[0];
    let last = read();
    location.onUrlChange(() => {
      const before = last;
      last = read();
      written({ isNewPath: last.split('?')[0] !== before.split('?')[0] });
      if (last === before) return;
      this.count++;
      [...this.listeners].forEach((listener) => listener());
    });
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

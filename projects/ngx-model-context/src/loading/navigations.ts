import type { PageUrl } from 'ngx-model-context/internal/util';

/** Follows the app's URL, without the router. */
export class Navigations {
  /** How often the path or the query has changed. */
  count = 0;
  private readonly listeners = new Set<() => void>();

  /** `written` is called for each write of the URL, even one that changes nothing. */
  constructor(url: PageUrl, written: (change: { isNew: boolean; isNewPath: boolean }) => void) {
    let last = url.read();
    url.onWrite(() => {
      const before = last;
      last = url.read();
      written({ isNew: last !== before, isNewPath: url.path() !== before.split('?')[0] });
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

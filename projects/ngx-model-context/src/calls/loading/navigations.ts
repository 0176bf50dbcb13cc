import type { UrlSource } from 'ngx-model-context/internal';

/** Follows the app's URL, without the router. */
export class Navigations {
  /** How often the path or the query has changed. */
  count = 0;
  private last: string;
  private readonly listeners = new Set<() => void>();

  /** `written` is called for each write of the URL, even one that changes nothing. */
  constructor(
    private readonly source: UrlSource,
    private readonly written: (change: { isNewPath: boolean }) => void,
  ) {
    this.last = this.read();
    source.onUrlChange(() => this.update());
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private read(): string {
    return this.source.path().split('#')[0];
  }

  private update(): void {
    const before = this.last;
    const now = (this.last = this.read());
    this.written({ isNewPath: now.split('?')[0] !== before.split('?')[0] });
    if (now === before) return;
    this.count++;
    [...this.listeners].forEach((listener) => listener());
  }
}

import type { App } from '../app';

/** Tells its listeners of changes anywhere in the document. It observes only while it has any. */
export class DomWatch {
  private readonly listeners = new Set<() => void>();
  private observer: MutationObserver | undefined;

  constructor(
    private readonly app: App,
    private readonly changes: MutationObserverInit,
  ) {
    app.onDestroy(() => this.observer?.disconnect());
  }

  listen(listener: () => void): () => void {
    const { app, listeners } = this;
    this.observer ??= app.zone.runOutsideAngular(
      () => new MutationObserver(() => listeners.forEach((each) => each())),
    );
    if (!listeners.size)
      this.observer.observe(app.window.document, { subtree: true, ...this.changes });
    listeners.add(listener);
    return () => {
      if (listeners.delete(listener) && !listeners.size) this.observer!.disconnect();
    };
  }
}

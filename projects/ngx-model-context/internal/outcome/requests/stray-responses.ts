const listeners = new Set<(response: Response) => void>();

/**
 * Tells of each response, also for a client that took hold of `fetch` before any call could wrap it.
 * A promise asks whatever it is resolved with for its `then`, and this answers that there is none.
 */
export function onResponse(listener: (response: Response) => void): () => void {
  if (!listeners.size) {
    Object.defineProperty(Response.prototype, 'then', {
      configurable: true,
      get(this: Response): undefined {
        listeners.forEach((each) => each(this));
        return undefined;
      },
    });
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (!listeners.size) Reflect.deleteProperty(Response.prototype, 'then');
  };
}

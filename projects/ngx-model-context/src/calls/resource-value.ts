import { effect, type Injector, type Resource } from '@angular/core';
import { failure } from './failure';

export function isResource(value: unknown): value is Resource<unknown> {
  const { hasValue, isLoading, status } = Object(value);
  return [hasValue, isLoading, status].every((member) => typeof member === 'function');
}

/** Resolves to a resource's value once it has loaded, or rejects with its error. */
export function resourceValue(
  resource: Resource<unknown>,
  signal: AbortSignal,
  injector: Injector,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const settle = (): boolean => {
      if (signal.aborted) reject(signal.reason);
      else if (resource.isLoading()) return false;
      else if (resource.status() === 'error') reject(resource.error());
      // A resource is idle before it has params and once it is destroyed: `{ ok: true }` would lie.
      else if (resource.status() === 'idle' && !resource.hasValue()) {
        reject(failure('refused', 'The page has not asked for this data, so there is none.'));
      } else resolve(resource.value());
      return true;
    };
    if (settle()) return;

    const check = (): void => {
      if (!settle()) return;
      watcher.destroy();
      signal.removeEventListener('abort', check);
    };
    const watcher = effect(check, { injector });
    signal.addEventListener('abort', check);
  });
}

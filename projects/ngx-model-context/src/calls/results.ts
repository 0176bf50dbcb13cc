import { isObservable, Observable, take, takeUntil } from 'rxjs';

/** Awaits what a tool returned. Of an Observable the first value counts; an abort unsubscribes. */
export function awaitResult(returned: unknown, signal: AbortSignal): Promise<unknown> {
  if (!isObservable(returned)) return Promise.resolve(returned);
  const aborted = new Observable<void>((subscriber) => {
    const abort = (): void => subscriber.next();
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    return () => signal.removeEventListener('abort', abort);
  });
  return new Promise((resolve, reject) => {
    returned
      .pipe(takeUntil(aborted), take(1))
      .subscribe({ next: resolve, error: reject, complete: () => resolve(undefined) });
  });
}

/** A JSON copy of a result, so that later changes to it reach no agent. It throws if there is none. */
export function toJsonResult(toolName: string, result: unknown): unknown {
  if (result === undefined) return { ok: true };
  try {
    return JSON.parse(JSON.stringify(result, refuseCollections));
  } catch (cause) {
    const fix = 'Return plain data, without cycles, BigInts, functions, Maps or Sets.';
    throw new Error(`The result of tool "${toolName}" is not JSON. ${fix}`, { cause });
  }
}

/** JSON would show a full Map or Set as `{}`. */
function refuseCollections(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) throw new TypeError('A Map or Set is not JSON');
  return value;
}

import { type Injector, runInInjectionContext } from '@angular/core';
import { Observable, type Subscriber } from 'rxjs';
import type { App } from '../app';
import { isRecord } from '../schemas/keywords';
import { failure } from './failure';
import { MAX_CHARACTERS } from './limits';
import { isResource, resourceValue } from './resource-value';

/** Runs the app's own code in its zone and an injection context, and awaits what it returns. */
export function enter(
  app: App,
  injector: Injector,
  code: () => unknown,
  signal: AbortSignal,
): Promise<unknown> {
  return app.run(() => awaitResult(runInInjectionContext(injector, code), signal, app.injector));
}

/** Awaits what a tool returned. An `async` function can only return an Observable in a promise. */
function awaitResult(returned: unknown, signal: AbortSignal, injector: Injector): Promise<unknown> {
  const unwrap = (value: unknown): Promise<unknown> | undefined => {
    if (isObservable(value)) return firstValue(value, signal);
    return isResource(value) ? resourceValue(value, signal, injector) : undefined;
  };
  return unwrap(returned) ?? Promise.resolve(returned).then((value) => unwrap(value) ?? value);
}

/** Says that the page is still loading, where the result is an object that has room for that. */
export function withLoading(result: unknown): unknown {
  return isRecord(result) && !('loading' in result) ? { ...result, loading: true } : result;
}

function isObservable(value: unknown): value is Observable<unknown> {
  const { pipe, subscribe } = Object(value);
  return typeof pipe === 'function' && typeof subscribe === 'function';
}

/**
 * An abort unsubscribes and rejects, so that no interceptor takes it for an empty success.
 * It uses no operator, since a bundler would put that in every app's first download.
 */
function firstValue(source: Observable<unknown>, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    let link: Subscriber<unknown>;
    new Observable((subscriber) => {
      link = subscriber;
      const abort = (): void => link.error(signal.reason);
      signal.addEventListener('abort', abort);
      link.add(() => signal.removeEventListener('abort', abort));
      return source.subscribe(link);
    }).subscribe({
      next: (value) => {
        resolve(value);
        link.unsubscribe();
      },
      error: reject,
      complete: () => resolve(undefined),
    });
  });
}

/** A JSON copy of a result, so that later changes to it reach no agent. It throws if there is none. */
export function toJsonResult(toolName: string, result: unknown, hasRun: boolean): unknown {
  if (result === undefined) return { ok: true };
  try {
    return withinLimit(JSON.stringify(result, refuseOpaque), hasRun);
  } catch (cause) {
    const fix = 'Return plain data, without cycles, BigInts, Maps, Sets, promises or Observables.';
    throw new Error(`The result of tool "${toolName}" is not JSON. ${fix}`, { cause });
  }
}

/** A failure may quote the app, or a form's values, at any length. */
export function limitFailure(result: object, hasRun: boolean): unknown {
  return JSON.stringify(result).length > MAX_CHARACTERS ? tooLarge(hasRun) : result;
}

function withinLimit(json: string, hasRun: boolean): unknown {
  return json.length > MAX_CHARACTERS ? tooLarge(hasRun) : JSON.parse(json);
}

function tooLarge(hasRun: boolean): unknown {
  const state = hasRun ? 'The tool ran, but its' : 'The tool did not run, and the';
  const message = `${state} answer is longer than 1,000,000 characters as JSON. Ask for less.`;
  return failure('too_large', message, { ran: hasRun });
}

/** JSON would show these as `{}`, or show their insides, whatever they hold. */
function refuseOpaque(key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const isPromise = typeof (value as Partial<PromiseLike<unknown>>).then === 'function';
  if (value instanceof Map || value instanceof Set || isPromise || isObservable(value)) {
    throw new TypeError(`"${key}" holds no plain data`);
  }
  return value;
}

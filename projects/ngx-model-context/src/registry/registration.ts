import {
  DestroyRef,
  inject,
  Injector,
  signal,
  untracked,
  type WritableSignal,
} from '@angular/core';
import type { RegisterToolOptions, ToolRef, ToolStatus } from '../types/registration';
import type { ToolDefinition } from '../types/tool';

/** One call of `registerTool`. It exists in every browser, before the registry has loaded. */
export interface Registration {
  readonly source: ToolDefinition | (() => ToolDefinition | undefined);
  readonly injector: Injector;
  readonly options: RegisterToolOptions;
  readonly status: WritableSignal<ToolStatus>;
  readonly error: WritableSignal<Error | undefined>;
  readonly running: WritableSignal<boolean>;
  /** Aborts when the owner goes or unregisters the tool. */
  readonly ended: AbortSignal;
}

/** Ties a tool to its owner. It throws when there is none. */
export function createRegistration(
  source: Registration['source'],
  options: RegisterToolOptions,
  root: Injector,
): Registration & { readonly ref: ToolRef } {
  const injector = options.injector ?? currentInjector() ?? (options.signal && root);
  if (!injector) {
    const fix = ngDevMode
      ? ' Call registerTool in an injection context, or pass an injector or a signal.'
      : '';
    throw new Error(`Tool "${source.name}" has no owner.${fix}`);
  }

  const status = signal<ToolStatus>('pending');
  const error = signal<Error | undefined>(undefined);
  const running = signal(false);
  const life = new AbortController();
  const owner = injector.get(DestroyRef);
  let leaveOwner: (() => void) | undefined;

  const unregister = (): void =>
    untracked(() => {
      if (!owner.destroyed) leaveOwner?.();
      options.signal?.removeEventListener('abort', unregister);
      status.set('inactive');
      error.set(undefined);
      life.abort();
    });

  if (owner.destroyed || options.signal?.aborted) unregister();
  else {
    leaveOwner = owner.onDestroy(unregister);
    options.signal?.addEventListener('abort', unregister);
  }

  const ref = {
    status: status.asReadonly(),
    error: error.asReadonly(),
    running: running.asReadonly(),
    unregister,
  };
  return { source, injector, options, status, error, running, ended: life.signal, ref };
}

/** Angular has no public way to ask whether there is an injection context. */
function currentInjector(): Injector | undefined {
  try {
    return inject(Injector);
  } catch {
    return undefined;
  }
}

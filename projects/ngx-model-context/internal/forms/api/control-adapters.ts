import { InjectionToken } from '@angular/core';

/** One call of `provideControlAdapters`, with the adapters of the injectors further out. */
export interface ProvidedAdapters {
  readonly own: readonly object[];
  readonly outer: readonly object[];
}

export const CONTROL_ADAPTERS = /* @__PURE__ */ new InjectionToken<ProvidedAdapters[]>(
  typeof ngDevMode !== 'undefined' && ngDevMode ? 'adapters' : '',
);

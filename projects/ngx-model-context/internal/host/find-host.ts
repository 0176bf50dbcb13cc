import { DOCUMENT, inject, InjectionToken } from '@angular/core';
import type { Host } from './host';

/** Looks for the page's host. The test kit replaces it. */
export const HOST_FINDER = /* @__PURE__ */ new InjectionToken<() => Host | undefined>('host', {
  factory: () => {
    const document = inject(DOCUMENT);
    // An element named "modelContext" shadows the property, but not the prototype's getter.
    return () =>
      [document, Object.getPrototypeOf(document)]
        .map((holder) => Reflect.get(holder, 'modelContext', document))
        .find((host) => typeof host?.registerTool === 'function');
  },
});

/** Installs a host where the browser has none. */
export const POLYFILL_LOADER = /* @__PURE__ */ new InjectionToken<() => unknown>(
  typeof ngDevMode !== 'undefined' && ngDevMode ? 'polyfill' : '',
);

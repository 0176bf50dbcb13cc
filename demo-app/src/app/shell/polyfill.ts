import { signal } from '@angular/core';

const requested = signal(false);

/** The library asks for the polyfill only where the browser has no WebMCP of its own. */
export const onPolyfill = requested.asReadonly();

export function loadPolyfill(): Promise<unknown> {
  requested.set(true);
  return import('@w3c/webmcp-polyfill/auto');
}

import type { Injector, Signal } from '@angular/core';

/**
 * Whether agents can reach this page.
 *
 * - `available`: the browser or a polyfill has WebMCP.
 * - `loading`: the polyfill is on its way.
 * - `unsupported`: there is no API, as on the server.
 * - `insecure`: the page is not a secure context.
 * - `blocked`: the API is there, and has refused this document by policy.
 */
export type ModelContextSupport = 'available' | 'loading' | 'unsupported' | 'insecure' | 'blocked';

/**
 * Where a tool stands.
 *
 * - `pending`: on its way to the list.
 * - `registered`: listed, and this owner serves it.
 * - `shadowed`: a newer owner serves the name.
 * - `inactive`: unregistered, `undefined` for now, or WebMCP is not available.
 * - `failed`: it could not be registered.
 */
export type ToolStatus = 'pending' | 'registered' | 'shadowed' | 'inactive' | 'failed';

/** Who owns a tool, and who may call it. */
export interface RegisterToolOptions {
  /** The owner. It defaults to the current injection context. */
  readonly injector?: Injector;
  /** Aborting it unregisters the tool. */
  readonly signal?: AbortSignal;
  /** Secure origins, besides the page's own, whose frames may list and call the tool. */
  readonly exposedTo?: readonly string[];
}

/** A handle on one registration. */
export interface ToolRef {
  /** Where the tool stands now. */
  readonly status: Signal<ToolStatus>;
  /** Why, while `status` is `'failed'`. */
  readonly error: Signal<Error | undefined>;
  /** Whether a call is under way. */
  readonly running: Signal<boolean>;
  /** Takes the tool off the list for good. A call that is executing still finishes. */
  unregister(): void;
}

import { POLYFILL_LOADER } from 'ngx-model-context/internal';
import type { ModelContextFeature } from './provide-model-context';

/**
 * Awaits `load()` where a secure page has no WebMCP, then registers the tools that were waiting.
 * `load` must install `document.modelContext`. If it rejects, the error goes to `ErrorHandler`.
 */
export function withPolyfill(load: () => Promise<unknown>): ModelContextFeature {
  return { providers: [{ provide: POLYFILL_LOADER, useValue: load }] };
}

import { TOOL_INTERCEPTORS } from './calls/interceptors-token';
import type { ModelContextFeature } from './provide-model-context';
import type { ToolInterceptor } from './types/interceptor';

/** Wraps every call, forms included, once its input has been checked. The first is outermost. */
export function withToolInterceptors(
  interceptors: readonly ToolInterceptor[],
): ModelContextFeature {
  return { providers: [{ provide: TOOL_INTERCEPTORS, useValue: interceptors, multi: true }] };
}

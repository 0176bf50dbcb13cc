import { TOOL_CONFIRMATION } from './calls/confirm/confirmation-token';
import type { ModelContextFeature } from './provide-model-context';
import type { ToolConfirmation } from './types/confirmation';

/** Asks the tools' questions your own way, in place of the default dialog. They come one at a time. */
export function withConfirmation(ask: ToolConfirmation): ModelContextFeature {
  return { providers: [{ provide: TOOL_CONFIRMATION, useValue: ask }] };
}

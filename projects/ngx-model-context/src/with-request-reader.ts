import type { RequestReaderKey } from 'ngx-model-context/internal';
import type { ModelContextFeature } from './provide-model-context';
import type { RequestReader } from './types/request-reader';

/**
 * Tells the library your server's conventions. It is the only way for a response's content to
 * reach an agent.
 */
export function withRequestReader(read: RequestReader): ModelContextFeature {
  const provide: RequestReaderKey = 'ngx-model-context request reader';
  return { providers: [{ provide, useValue: read }] };
}

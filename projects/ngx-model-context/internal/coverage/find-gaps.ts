import type { ModelContextService, ToolInfo } from 'ngx-model-context';
import { PAGE_FINDERS } from 'ngx-model-context/internal/see';
import { buttonGaps } from './buttons';
import { looseFieldGaps, servedFormGaps, unservedFormGaps } from './forms';
import type { SortedGap } from './gap';
import { iframeGaps } from './iframes';
import { linkGaps } from './links';
import { listGaps } from './lists';
import { inOrder } from './order';
import { Scan } from './scan';

/** What agents cannot reach on the page as it is, with what matters first. `tools` are the listed ones. */
export function findGaps(
  document: Document,
  service: ModelContextService,
  tools: readonly ToolInfo[],
): SortedGap[] {
  const scan = new Scan(document, tools);
  // Each step accounts for some elements, which the later ones then pass over.
  const gaps = [
    ...servedFormGaps(scan),
    ...unservedFormGaps(scan),
    ...listGaps(scan),
    ...looseFieldGaps(scan),
    ...buttonGaps(scan),
    ...iframeGaps(scan),
    ...linkGaps(scan, PAGE_FINDERS.get(service) ?? []),
  ];
  return inOrder(gaps, document);
}

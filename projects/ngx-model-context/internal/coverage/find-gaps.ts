import type { ModelContextService, ToolInfo } from 'ngx-model-context';
import { loadListReport } from 'ngx-model-context/internal/lists';
import { PAGE_FINDERS } from 'ngx-model-context/internal/see';
import { buttonGaps } from './buttons';
import { looseFieldGaps, servedFormGaps, unservedFormGaps } from './forms';
import type { SortedGap } from './gap';
import { iframeGaps } from './iframes';
import { linkGaps } from './links';
import { listGaps } from './lists';
import { inOrder } from './order';
import { Scan } from './scan';
import { filterGaps } from './served-lists';

/** What agents cannot reach on the page as it is, with what matters first. `tools` are the listed ones. */
export async function findGaps(
  document: Document,
  service: ModelContextService,
  tools: readonly ToolInfo[],
): Promise<SortedGap[]> {
  const { reportList } = await loadListReport();
  const scan = new Scan(document, tools, reportList);
  // Each step accounts for some elements, which the later ones then pass over.
  const gaps = [
    ...servedFormGaps(scan),
    ...unservedFormGaps(scan),
    ...listGaps(scan),
    ...filterGaps(scan),
    ...looseFieldGaps(scan),
    ...buttonGaps(scan),
    ...iframeGaps(scan),
    ...linkGaps(scan, PAGE_FINDERS.get(service) ?? []),
  ];
  return inOrder(gaps, document);
}

import type { ModelContextService, ToolInfo } from 'ngx-model-context';
import { PAGE_FINDERS } from 'ngx-model-context/internal/see';
import { buttonGaps } from './buttons';
import { looseFieldGaps, servedFormGaps, unservedFormGaps } from './forms';
import type { PlacedGap } from './gap';
import { linkGaps } from './links';
import { listGaps } from './lists';
import { Scan } from './scan';

const KINDS = ['form', 'field', 'list', 'button', 'link'];

/** What agents cannot reach on the page as it is, by kind. `tools` are the listed ones. */
export function findGaps(
  document: Document,
  service: ModelContextService,
  tools: readonly ToolInfo[],
): PlacedGap[] {
  const scan = new Scan(document, tools);
  // Each step accounts for some elements, which the later ones then pass over.
  const gaps = [
    ...servedFormGaps(scan),
    ...unservedFormGaps(scan),
    ...listGaps(scan),
    ...looseFieldGaps(scan),
    ...buttonGaps(scan),
    ...linkGaps(scan, PAGE_FINDERS.get(service) ?? []),
  ];
  return gaps.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

import { shorten } from 'ngx-model-context/internal/advice';
import type { PlacedGap } from './gap';
import type { Scan } from './scan';

/** Each is another page, whose gaps only its own coverage can tell. */
export function iframeGaps(scan: Scan): PlacedGap[] {
  return [...scan.open('iframe')].map((element) => ({
    kind: 'iframe',
    name: shorten(element.title || element.getAttribute('src') || '<iframe>'),
    reason: 'What is in it was not looked at.',
    fix: 'Check its page by itself. If agents need nothing in it, add this to it.',
    add: 'toolIgnore',
    elements: [element],
  }));
}

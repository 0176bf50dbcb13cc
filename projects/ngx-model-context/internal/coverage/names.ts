import { describe, shorten } from 'ngx-model-context/internal/advice';
import { visibleText, withAncestors } from 'ngx-model-context/internal/see';

const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading], legend, caption';

/** What a form or a list is called: its label, its own first heading if `mayHoldIt`, or the one before it. */
export function titleOf(element: Element, { mayHoldIt = false } = {}): string {
  const own = element.querySelector(mayHoldIt ? 'h1, h2, h3, h4, [role=heading]' : 'caption');
  return shorten(element.getAttribute('aria-label') || visibleText(own) || headingBefore(element));
}

export function toolAttributes(name: string, ...about: Parameters<typeof describe>): string {
  return `toolname="${name}" tooldescription="${describe(...about)}"`;
}

function headingBefore(element: Element): string {
  for (const holder of withAncestors(element)) {
    for (let each = holder.previousElementSibling; each; each = each.previousElementSibling) {
      const heading = each.matches(HEADING) ? each : each.querySelector(`:scope > :is(${HEADING})`);
      const text = visibleText(heading);
      if (text) return text;
    }
  }
  return '';
}

import type { Scroller } from 'ngx-model-context/internal/kits/lists';
import { withAncestors } from 'ngx-model-context/internal/see';
import type { Row } from '../read/row';

/** For an ARIA grid that says it has more rows than it renders. */
export function gridScroller(host: Element, rows: readonly Row[]): Scroller | undefined {
  const [first] = rows;
  if (first?.index === undefined) return undefined;
  const [element] = first.elements;
  const rowCount = Number(element.closest('[aria-rowcount]')?.getAttribute('aria-rowcount') ?? NaN);
  if (Number.isNaN(rowCount)) return undefined;
  const headerCount = Number(element.getAttribute('aria-rowindex')) - first.index - 1;
  return {
    first: first.index,
    count: rows.length,
    total: rowCount < 0 ? Infinity : rowCount - headerCount,
    scrollTo(row) {
      const viewport = viewportOf(host, element, 'Height');
      if (!viewport) return;
      const [top, bottom] = [first, rows.at(-1)!].map(({ elements }) =>
        elements[0].getBoundingClientRect(),
      );
      const height = (bottom.bottom - top.top) / rows.length;
      // One row more, since a header may lie over the first.
      const wanted = top.top + (row - first.index! - headerCount) * height;
      scroll(
        viewport,
        'scrollTop',
        viewport.scrollTop + wanted - viewport.getBoundingClientRect().top,
      );
    },
  };
}

/** What scrolls a grid's rows in one direction. */
export function viewportOf(
  host: Element,
  row: Element,
  size: 'Height' | 'Width',
): Element | undefined {
  const overflow = size === 'Height' ? 'overflowY' : 'overflowX';
  return withAncestors(row).find(
    (each) =>
      (host.contains(each) || each.contains(host)) &&
      /auto|scroll/.test(getComputedStyle(each)[overflow]) &&
      each[`scroll${size}`] > each[`client${size}`],
  );
}

/** A background tab has no frames, and so no scroll events of its own. */
export function scroll(viewport: Element, side: 'scrollTop' | 'scrollLeft', to: number): void {
  viewport[side] = to;
  viewport.dispatchEvent(new Event('scroll'));
}

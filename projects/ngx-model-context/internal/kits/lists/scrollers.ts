import { componentOf, type KitComponent, numberIn, valueIn } from './component';

export const KIT_SCROLLER =
  'cdk-virtual-scroll-viewport, .scroll-vertical.virtualized datatable-body';

/** A viewport that renders only some of its rows. */
export interface Scroller {
  /** The first rendered row, counted from 0. */
  readonly first: number;
  /** How many are rendered, and how many there are, where the viewport says. */
  readonly count?: number;
  readonly total?: number;
  /** Left out where the viewport is scrolled like any other. */
  scrollTo?(row: number): void;
}

const SCROLLERS: Record<string, (viewport: KitComponent) => Scroller> = {
  'cdk-virtual-scroll-viewport'(viewport) {
    const { start, end } = viewport['getRenderedRange']();
    return {
      first: start,
      count: end - start,
      total: viewport['getDataLength'](),
      scrollTo(row) {
        viewport['scrollToIndex'](row);
        // Its own listener waits for a frame, and a background tab has none.
        viewport['checkViewportSize']();
      },
    };
  },
  'datatable-body'(body) {
    const { first, last } = valueIn(body['indexes']) as { first: number; last: number };
    const total = numberIn(body['rowCount']);
    return { first, count: Math.min(last, total) - first, total };
  },
};

export function kitScroller(element: Element): Scroller {
  return SCROLLERS[element.localName](componentOf(element));
}

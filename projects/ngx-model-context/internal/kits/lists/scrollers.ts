import { componentOf } from './component';

export const KIT_SCROLLER = 'cdk-virtual-scroll-viewport';

/** A viewport that renders only some of its rows. */
export interface Scroller {
  /** The first rendered row, counted from 0. */
  readonly first: number;
  /** How many are rendered, and how many there are, where the viewport says. */
  readonly count?: number;
  readonly total?: number;
  scrollTo(row: number): void;
}

export function kitScroller(element: Element): Scroller {
  const viewport = componentOf(element);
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
}

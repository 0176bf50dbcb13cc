import { requireNoEntry, scroll } from 'ngx-model-context/internal/act';
import type { OpenList } from '../calls/open-list';
import { boxOf, edgesOf, roomBelow, viewportsOf } from '../extent/viewports';
import { elementsOf, type Window } from '../extent/window';
import { rawText } from '../rows/row';
import { changeBeside } from './change';

/** Scrolls a virtual list to a row, and an endless one on. */
export class Scrolling {
  /** Where the viewports were that were scrolled only to load more, and where that left them. */
  private readonly scrolled = new Map<Element, { from: number; to: number }>();

  constructor(private readonly list: OpenList) {}

  /** Scrolls back what was scrolled only to load more, unless the user has scrolled it since. */
  back(): void {
    if (this.scrolled.size && !this.list.window().virtual) {
      for (const [viewport, { from, to }] of this.scrolled)
        if (viewport.scrollTop === to) scroll(viewport, 'scrollTop', from);
    }
    this.scrolled.clear();
  }

  async scrollTo(place: number, window: Window): Promise<void> {
    const { list } = this;
    const { virtual, offset } = window;
    requireNoEntry(list.call, elementsOf(window));
    const isThere = (now: Window): boolean =>
      place >= now.offset && (place < now.end || !now.onward);
    const scrollThere = async (): Promise<void> => {
      await list.call.enter(() => virtual!.scrollTo(place - offset + virtual!.first));
      if (!(await list.until(isThere, 0))) await this.drawn();
    };
    await changeBeside(list, scrollThere, { isThere, ms: list.clock.deadlines.announcement });
    // Blank space below the rows may be just that.
    if (virtual!.hasMore && place >= window.end && list.window().mark === window.mark)
      await this.scrollToEnd(window);
  }

  /** An endless list loads more as its end comes into view, or as its viewport comes to the bottom. */
  async scrollToEnd(window: Window): Promise<void> {
    const { list } = this;
    const { clock, memory } = list;
    const last = window.counted.at(-1)!.elements.at(-1)!;
    const viewports = viewportsOf(last);
    const isThere = (now: Window): boolean => now.mark !== window.mark;
    const scrollAll = (by: (viewport: Element) => number): void => {
      for (const viewport of viewports) {
        const from = this.scrolled.get(viewport)?.from ?? viewport.scrollTop;
        scroll(viewport, 'scrollTop', viewport.scrollTop + by(viewport));
        this.scrolled.set(viewport, { from, to: viewport.scrollTop });
      }
    };
    const toMiddle = (viewport: Element): number => {
      const { top, bottom } = edgesOf(viewport);
      return boxOf(last).bottom - (top + bottom) / 2;
    };
    let isDrawn = false;
    const scrollOn = async (): Promise<void> => {
      scrollAll(toMiddle);
      isDrawn = await this.drawn();
      if ((await list.until(isThere, 0)) || !viewports.some(roomBelow)) return;
      scrollAll(roomBelow);
      await this.drawn();
    };
    const { hasArrived } = await changeBeside(list, scrollOn, {
      isThere,
      ms: clock.deadlines.reveal,
    });
    const now = list.window();
    if (!hasArrived) memory.end = { mark: now.mark, isSeen: isDrawn };
    else if (now.end > window.end) memory.isEndless = true;
    // Other rows in the same places: it recycles them, and does not show where they stand.
    else if (
      now.offset === window.offset &&
      now.counted.length &&
      rawText(now.counted[0]) !== rawText(window.counted[0])
    ) {
      memory.offsets.set(rawText(now.counted[0]), { offset: window.offset, isPlaced: false });
      memory.end = { mark: now.mark, isSeen: false };
    }
  }

  /** An app tries again only once its end has left the view and come back. */
  async scrollAway({ counted }: Window): Promise<void> {
    const last = counted.at(-1)!.elements[0];
    for (const viewport of viewportsOf(last)) {
      const below = edgesOf(viewport).bottom - boxOf(last).top;
      if (below > 0)
        scroll(viewport, 'scrollTop', viewport.scrollTop - below - viewport.clientHeight);
    }
    this.list.memory.failedAtEnd = false;
    await this.drawn();
  }

  /** Waits until the app has been told what a scroll brought into view. A tab that draws no frames never tells it. */
  private async drawn(): Promise<boolean> {
    const { clock } = this.list;
    let isDrawn = false;
    requestAnimationFrame(() => requestAnimationFrame(() => (isDrawn = true)));
    return clock.until(() => isDrawn, clock.deadlines.reveal);
  }
}

import { allowPress, allowUse, requireNoEntry, scroll } from 'ngx-model-context/internal/act';
import { pressTargetOf } from 'ngx-model-context/internal/see';
import type { OpenList } from '../calls/open-list';
import { change } from '../change';
import { boxOf, edgesOf, roomBelow, viewportsOf } from '../extent/viewports';
import type { Window } from '../extent/window';
import { rawText } from '../rows/row';

/** After so many steps that changed nothing, the list does not go there. */
const MAX_IDLE_STEPS = 3;

/** Brings a list's rows onto the page, in sight of the user: by its pager, its scroll or its `toolMore`. */
export class Mover {
  /** Where the viewports were that were scrolled only to load more, and where that left them. */
  private readonly scrolled = new Map<Element, { from: number; to: number }>();

  constructor(private readonly list: OpenList) {}

  /**
   * Hands `visit` each part of the list from a place on, for as long as it gives true. It gives the
   * last part.
   */
  async walk(
    from: number,
    visit: (window: Window, from: number) => boolean | Promise<boolean>,
  ): Promise<Window> {
    for (let place = from; ;) {
      const window = await this.show(place);
      const goesOn = await visit(window, place);
      if (!goesOn || !window.onward || window.onward.place <= place) return window;
      place = window.onward.place;
    }
  }

  /** Brings a row, counted from 0, onto the page, or comes as near as the list allows. */
  async show(place: number): Promise<Window> {
    const { list } = this;
    for (let idle = 0, window = list.window(); ;) {
      const step = this.stepTo(place, window);
      if (!step) {
        if (!window.isBehind) list.accept(window);
        return window;
      }
      if (idle === MAX_IDLE_STEPS || list.isGone) throw this.didNotCome(place);
      if (list.isOverdue && window.onward && place > window.onward.place)
        throw list.call.failure(
          'busy',
          `The list has come to row ${window.end}. Call again to go on.`,
        );
      await step();
      const before = window.mark;
      window = list.window();
      idle = window.mark === before ? idle + 1 : 0;
    }
  }

  /** Whether a call could come back to a place before the window's. */
  canGoBack({ offset, paging, virtual }: Window): boolean {
    return !offset || Boolean(paging ?? virtual);
  }

  /** Scrolls back what was scrolled only to load more, unless the user has scrolled it since. */
  scrollBack(): void {
    if (this.scrolled.size && !this.list.window().virtual) {
      for (const [viewport, { from, to }] of this.scrolled)
        if (viewport.scrollTop === to) scroll(viewport, 'scrollTop', from);
    }
    this.scrolled.clear();
  }

  private stepTo(place: number, window: Window): (() => Promise<unknown>) | undefined {
    const { paging, virtual, offset, end, onward } = window;
    if (paging) {
      const page = Math.floor(place / paging.size);
      if (page > 0 && page * paging.size >= paging.total) return undefined;
      if (page !== paging.page || window.isBehind) return () => this.turn(page, window);
    }
    if (place < offset) {
      if (virtual) return () => this.scrollTo(place, window);
      throw this.list.call.failure(
        'not_writable',
        `The list cannot go back from row ${offset + 1}. Ask the user to turn it back.`,
      );
    }
    if (place < end || !onward || onward.by === 'pager' || place >= (window.total ?? Infinity))
      return undefined;
    if (this.list.memory.failedAtEnd && onward.by !== 'more') return () => this.scrollAway(window);
    if (onward.by === 'scroller') return () => this.scrollTo(place, window);
    return onward.by === 'more' ? () => this.pressMore(window) : () => this.scrollToEnd(window);
  }

  private async turn(page: number, window: Window): Promise<void> {
    const { list } = this;
    const { call, clock } = list;
    const paging = window.paging!;
    if (paging.isDisabled)
      throw call.failure(
        'not_writable',
        'Its pager is disabled, so the user could not turn it either.',
      );
    if (!window.isBehind) list.accept(window);
    await allowUse(call, paging.element, { destroys: () => elementsOf(list.window()) });
    const turnTo = (to: number) => () => call.enter(() => list.window().paging?.turn(to));
    // A pager takes no press of the page that it is on, so a new try goes by way of another.
    if (page === paging.page)
      await change(list, turnTo(page ? page - 1 : 1)).catch(() => undefined);

    const isThere = (now: Window): boolean => !now.isBehind;
    const { hasArrived } = await change(list, turnTo(page), {
      isThere,
      ms: clock.deadlines.control,
    });
    const now = list.window().paging;
    if (now && now.page !== page && now.total > page * now.size)
      throw call.failure(
        'busy',
        'The list was turned to another page meanwhile. Call again in a moment.',
      );
    if (!hasArrived)
      throw call.failure('busy', "That page's rows have not come. Call again in a moment.");
  }

  private async scrollTo(place: number, window: Window): Promise<void> {
    const { list } = this;
    const { virtual, offset } = window;
    requireNoEntry(list.call, elementsOf(window));
    const isThere = (now: Window): boolean =>
      place >= now.offset && (place < now.end || !now.onward);
    const scrollThere = async (): Promise<void> => {
      await list.call.enter(() => virtual!.scrollTo(place - offset + virtual!.first));
      if (!(await list.until(isThere, 0))) await this.drawn();
    };
    await this.unremembered(
      change(list, scrollThere, { isThere, ms: list.clock.deadlines.announcement }),
    );
    // Blank space below the rows may be just that.
    if (virtual!.hasMore && place >= window.end && list.window().mark === window.mark)
      await this.scrollToEnd(window);
  }

  /** It may add rows to those that are there, or put others in their place. */
  private async pressMore(window: Window): Promise<void> {
    const { list } = this;
    const { call, clock, memory } = list;
    const { counted, offset, end, isPlaced, mark } = window;
    const first = counted.length ? rawText(counted[0]) : undefined;
    if (first !== undefined) memory.offsets.set(first, { offset, isPlaced });
    const press = await allowPress(call, pressTargetOf(window.more!), {
      destroys: () => elementsOf(window),
    });
    const isThere = (now: Window): boolean => now.mark !== mark && now.counted.length > 0;
    const { hasArrived, hasRequests } = await this.unremembered(
      change(list, () => call.enter(press), { isThere, ms: clock.deadlines.control }),
    );
    const now = list.window();
    if (!hasArrived) {
      if (!hasRequests && now.more)
        throw call.failure('busy', 'No more rows have come. Call again in a moment.');
      memory.end = { mark: now.mark, isSeen: hasRequests && !now.more && now.mark === mark };
    } else if (now.counted.length <= counted.length || rawText(now.counted[0]) !== first)
      memory.offsets.set(rawText(now.counted[0]), { offset: end, isPlaced });
    else memory.offsets.set(first!, { offset, isPlaced: true });
  }

  /** An endless list loads more as its end comes into view, or as its viewport comes to the bottom. */
  private async scrollToEnd(window: Window): Promise<void> {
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
    const { hasArrived } = await this.unremembered(
      change(list, scrollOn, { isThere, ms: clock.deadlines.reveal }),
    );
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
  private async scrollAway({ counted }: Window): Promise<void> {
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

  /** Rows that failed to load after the others leave those as true as they were. */
  private async unremembered<T>(changing: Promise<T>): Promise<T> {
    const { failed } = this.list.memory;
    try {
      return await changing;
    } catch (failure) {
      this.list.memory.failedAtEnd = true;
      throw failure;
    } finally {
      this.list.memory.failed = failed;
    }
  }

  private didNotCome(place: number): unknown {
    const message = `The list did not come to row ${place + 1}. Call again with no input to see where it is.`;
    return this.list.call.failure('not_writable', message);
  }
}

function elementsOf({ look }: Window): Element[] {
  return look.rows.flatMap(({ elements }) => elements);
}

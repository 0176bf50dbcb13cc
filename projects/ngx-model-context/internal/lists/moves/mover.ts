import type { OpenList } from '../calls/open-list';
import type { Window } from '../extent/window';
import { pressBack, pressMore } from './own-buttons';
import { Scrolling } from './scrolling';
import { turnPage } from './turn-page';

/** After so many steps that changed nothing, the list does not go there. */
const MAX_IDLE_STEPS = 3;

/** Brings a list's rows onto the page, in sight of the user: by its pager, its scroll or its own buttons. */
export class Mover {
  private readonly scrolling: Scrolling;

  constructor(private readonly list: OpenList) {
    this.scrolling = new Scrolling(list);
  }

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
  canGoBack({ offset, isReversible }: Window): boolean {
    return !offset || Boolean(isReversible);
  }

  scrollBack(): void {
    this.scrolling.back();
  }

  private stepTo(place: number, window: Window): (() => Promise<unknown>) | undefined {
    const { paging, virtual, offset, end, onward } = window;
    if (paging) {
      const page = Math.floor(place / paging.size);
      if (page > 0 && page * paging.size >= paging.total) return undefined;
      if (page !== paging.page || window.isBehind) return () => turnPage(this.list, page, window);
    }
    // Rows whose place is not known are counted anew from the first page.
    if (window.back && (place < offset || !window.isPlaced))
      return () => pressBack(this.list, window);
    if (place < offset) {
      if (virtual) return () => this.scrolling.scrollTo(place, window);
      throw this.list.call.failure(
        'not_writable',
        `The list cannot go back from row ${offset + 1}. Ask the user to turn it back.`,
      );
    }
    if (place < end || !onward || onward.by === 'pager' || place >= (window.total ?? Infinity))
      return undefined;
    if (this.list.memory.failedAtEnd && onward.by !== 'more')
      return () => this.scrolling.scrollAway(window);
    if (onward.by === 'scroller') return () => this.scrolling.scrollTo(place, window);
    return onward.by === 'more'
      ? () => pressMore(this.list, window)
      : () => this.scrolling.scrollToEnd(window);
  }

  private didNotCome(place: number): unknown {
    const message = `The list did not come to row ${place + 1}. Call again with no input to see where it is.`;
    return this.list.call.failure('not_writable', message);
  }
}

import type { HandlerCall } from 'ngx-model-context/internal';
import { press } from 'ngx-model-context/internal/act';
import { KIT_CODE } from 'ngx-model-context/internal/kits/lists';
import { CallRecord } from 'ngx-model-context/internal/outcome';
import { pressTargetOf } from 'ngx-model-context/internal/see';
import { Clock } from 'ngx-model-context/internal/util';
import type { Row } from '../read/row';
import { contentOf } from '../read/rows';
import { scroll, viewportOf } from './grid-scroller';
import type { ListView, Window } from './list-view';
import { sorterOf } from './sortable';

/** A header goes through its two directions and back to none. */
const MAX_PRESSES = 3;
const MAX_SCROLLS = 5;

export interface Sort {
  readonly column: string;
  readonly direction: string;
}

/** Changes what a list shows, in sight of the user. */
export class Mover {
  private readonly clock: Clock;

  constructor(
    private readonly view: ListView,
    private readonly call: HandlerCall,
  ) {
    this.clock = call.injector.get(Clock);
  }

  /** Whether a wide grid has not rendered all of a row's cells. */
  static lacksColumns(row: Row | undefined): boolean {
    const count = row?.elements[0].closest('[aria-colcount]')?.getAttribute('aria-colcount');
    return (
      Boolean(count) &&
      !row!.isAside &&
      row!.cells!().reduce((sum, { span }) => sum + span, 0) < Number(count)
    );
  }

  /** Runs work that may load rows, and waits for them. It throws if that failed. */
  async change(work: (seen: CallRecord) => unknown): Promise<void> {
    const { view, call } = this;
    const seen = new CallRecord(call, {
      element: view.setting.element,
      onlyReads: true,
      debounces: true,
    });
    try {
      const before = this.signature();
      await work(seen);
      const isLoading = !(await seen.rest());
      const rows = this.signature();
      const failure = seen.readFailure({
        hasNewRows: rows !== before && view.window().rows.length > 0,
      });
      if (seen.hasRequests) view.failed = failure && { status: failure['status'] as number, rows };
      if (failure) throw failure;
      if (isLoading)
        throw call.failure(
          'busy',
          'The rows are still loading. Call again with no input in a moment.',
        );
    } finally {
      seen.stop();
    }
    await view.prepare();
  }

  /** The rows are still those from before a request that failed. */
  failedStatus(): number | undefined {
    const { failed } = this.view;
    return failed && failed.rows === this.signature() ? failed.status : undefined;
  }

  failure(status: number, page?: object): unknown {
    const what = status ? `failed with status ${status}` : 'did not get an answer';
    return this.call.failure('request_failed', `The request for those rows ${what}.`, {
      status,
      page,
    });
  }

  signature(): string {
    const { rows } = this.view.window();
    return JSON.stringify([
      rows.length,
      ...rows.slice(0, 20).map((row) => contentOf(row, this.view.columns)),
    ]);
  }

  async sort({ column, direction }: Sort): Promise<void> {
    const { view, call } = this;
    const header = (): HTMLElement | undefined => {
      view.window();
      const cell = view.columns.all.find(({ key }) => key === column)?.header;
      return cell && sorterOf(cell);
    };
    for (let presses = 0; directionOf(header()) !== direction; presses++) {
      const cell = header();
      if (!cell?.isConnected || presses === MAX_PRESSES) {
        throw call.failure(
          'not_writable',
          `The list does not show that it sorts ${direction} by that column. Its order may have changed.`,
        );
      }
      await this.change(() =>
        call.enter(() => press(KIT_CODE.module?.sorterIn(cell) ?? pressTargetOf(cell))),
      );
    }
  }

  /** Brings a row, counted from 0, onto the page, as far as that can be done. */
  async show(row: number): Promise<Window> {
    const { view, call } = this;
    const { pager, total = Infinity } = view.window();
    if (row >= total) return view.window();
    const page = pager && Math.floor(row / pager.size);
    if (pager && page !== pager.page) {
      if (pager.isDisabled)
        throw call.failure(
          'not_writable',
          'Its pager is disabled, so the user could not turn it either.',
        );
      await this.change(() => call.enter(() => pager.turn(page!)));
    }
    const isThere = (): boolean => {
      call.render();
      const { offset, count } = view.window();
      return row >= offset && row < offset + count;
    };
    for (
      let scrolls = 0;
      view.window().scroller && !isThere() && scrolls < MAX_SCROLLS;
      scrolls++
    ) {
      const { scroller, offset } = view.window();
      await this.change(() => call.enter(() => scroller!.scrollTo(row - offset + scroller!.first)));
      await this.clock.until(isThere, this.clock.deadlines.announcement, call.signal);
    }
    const window = view.window();
    if (!isThere() && window.count && (window.scroller || row < window.offset)) {
      throw call.failure(
        'not_writable',
        `The list did not come to row ${row + 1}. Call again with no input to see where it is.`,
      );
    }
    return window;
  }

  /** Scrolls a wide grid sideways and back, and adds the cells that this renders. It gives whether all are there. */
  async addOtherColumns(
    rows: readonly Row[],
    described: Record<string, unknown>[],
  ): Promise<boolean> {
    const { view, call, clock } = this;
    if (!Mover.lacksColumns(rows[0])) return true;
    const viewport = rows[0].elements
      .map((row) => viewportOf(view.setting.element, row, 'Width'))
      .find(Boolean);
    if (!viewport) return false;
    const { scrollLeft, scrollWidth, clientWidth } = viewport;
    const cells = described.map((json) => new Map(Object.entries(json['cells'] ?? {})));
    const moveTo = async (left: number): Promise<void> => {
      const before = this.signature();
      scroll(viewport, 'scrollLeft', left);
      await clock.until(
        () => (call.render(), this.signature() !== before),
        clock.deadlines.announcement,
        call.signal,
      );
      // Its cells may be drawn over several frames.
      let last: string;
      await clock.until(
        () => last === (last = this.signature()),
        clock.deadlines.announcement,
        call.signal,
      );
    };
    for (let left = 0; left < scrollWidth; left += clientWidth * 0.8) {
      if (left !== viewport.scrollLeft) await moveTo(left);
      for (const row of view.window().rows) {
        const into = cells[rows.findIndex(({ index }) => index === row.index)];
        for (const [key, value] of into ? contentOf(row, view.columns) : []) into.set(key, value);
      }
      if (left + clientWidth >= scrollWidth) break;
    }
    await moveTo(scrollLeft);
    const keys = view.columns.all.map(({ key }) => key!);
    described.forEach(
      (json, index) =>
        (json['cells'] &&= Object.fromEntries(
          [...cells[index]].sort(([a], [b]) => keys.indexOf(a) - keys.indexOf(b)),
        )),
    );
    return true;
  }
}

function directionOf(header: Element | undefined): string | undefined {
  if (!header) return undefined;
  const byClass = /(?:^|[\s-])(asc|des)(?:c|c?ending)?(?:\s|$)/.exec(header.className)?.[1];
  return (
    header.getAttribute('aria-sort') ??
    KIT_CODE.module?.directionOf(header) ??
    (byClass && (byClass === 'asc' ? 'ascending' : 'descending'))
  );
}

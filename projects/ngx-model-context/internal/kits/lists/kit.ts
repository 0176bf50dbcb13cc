import { CallCode } from 'ngx-model-context/internal/util';

/** A kit's paginator, as it is now. Pages count from 0. */
export interface Pager {
  readonly page: number;
  readonly size: number;
  readonly total: number;
  readonly isDisabled?: boolean;
  turn(page: number): void;
}

/** A viewport that renders only some of its rows. */
export interface Scroller {
  readonly first: number;
  readonly count: number;
  readonly total: number;
  scrollTo(row: number): void;
}

/** What the kits' lists do that neither HTML nor ARIA tells. */
export interface ListKits {
  pagerOf(element: Element): Pager | undefined;
  scrollerOf(element: Element): Scroller | undefined;
  /** What a person presses to sort by a header, where that is a part of it. */
  sorterIn(header: Element): HTMLElement | null;
  directionOf(header: Element): string | undefined;
}

export const KIT_SCROLLER = 'cdk-virtual-scroll-viewport';
/** It renders only some rows, and has no adapter. */
export const UNKNOWN_SCROLLER = '.p-virtualscroller';
export const KIT_SORTER = '.ant-table-column-has-sorters, .ag-header-cell-sortable';
export const NEVER_SORTS = '.mat-sort-header-disabled';

export const KIT_CODE = new CallCode<ListKits>(() => import('./adapters'));

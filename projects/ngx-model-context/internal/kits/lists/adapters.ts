import { DebugNode, isSignal } from '@angular/core';
import type { Pager, Scroller } from './kit';

// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Component = Record<string, any>;

const PAGERS: Record<string, (pager: Component) => Pager> = {
  'mat-paginator': (pager) => ({
    page: pager['pageIndex'],
    size: pager['pageSize'],
    total: pager['length'],
    isDisabled: pager['disabled'],
    turn(pageIndex) {
      const { pageIndex: previousPageIndex, pageSize, length } = pager;
      pager['pageIndex'] = pageIndex;
      pager['page'].emit({ previousPageIndex, pageIndex, pageSize, length });
    },
  }),
  'p-paginator': (pager) => ({
    page: pager['getPage'](),
    size: read(pager['rows']),
    total: read(pager['totalRecords']),
    turn: (page) => pager['changePage'](page),
  }),
  'nz-pagination': (pager) => ({
    page: read(pager['nzPageIndex']) - 1,
    size: read(pager['nzPageSize']),
    total: read(pager['nzTotal']),
    isDisabled: Boolean(read(pager['nzDisabled'])),
    turn: (page) => pager['onPageIndexChange'](page + 1),
  }),
  'ngb-pagination': (pager) => ({
    page: pager['page'] - 1,
    size: pager['pageSize'],
    total: pager['collectionSize'],
    isDisabled: pager['disabled'],
    turn: (page) => pager['selectPage'](page + 1),
  }),
  'ag-grid-angular': ({ api }) => ({
    page: api.paginationGetCurrentPage(),
    size: api.paginationGetPageSize(),
    total: api.paginationIsLastPageFound() ? api.paginationGetRowCount() : Infinity,
    turn: (page) => api.paginationGoToPage(page),
  }),
};

export function pagerOf(element: Element): Pager | undefined {
  const host = element.closest(Object.keys(PAGERS).join());
  try {
    const pager = PAGERS[host!.localName](componentOf(host!));
    return pager.size > 0 && pager.page >= 0 ? pager : undefined;
  } catch {
    // As when a kit's new version has dropped a member. The answer then says that it is partial.
    return undefined;
  }
}

export function scrollerOf(element: Element): Scroller {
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

export function sorterIn(header: Element): HTMLElement | null {
  return header.querySelector('.ag-header-cell-label, .ant-table-column-title');
}

export function directionOf(header: Element): string | undefined {
  if (header.querySelector('.ant-table-column-sorter-up.active')) return 'ascending';
  return header.querySelector('.ant-table-column-sorter-down.active') ? 'descending' : undefined;
}

function componentOf(element: Element): Component {
  return new DebugNode(element).componentInstance;
}

function read(member: unknown): number {
  return Number(isSignal(member) ? member() : member);
}

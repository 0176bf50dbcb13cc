import { componentOf, type KitComponent, numberIn } from './component';

/** The paginators that a list's tool can turn. */
export const KIT_PAGER =
  'mat-paginator, p-paginator, nz-pagination, ngb-pagination, .ag-paging-panel, ngx-datatable:not(.scroll-vertical.virtualized) ngx-datatable-pager';

/** What other pagers look like. It is a guess, so it may only raise a doubt. */
export const OWN_PAGER =
  '.pagination, [class*=paginator], [class*=pager], nav[aria-label*=pagin i]';

/** A kit's paginator, as it is now. Pages count from 0. */
export interface Pager {
  readonly page: number;
  readonly size: number;
  readonly total: number;
  readonly isDisabled?: boolean;
  turn(page: number): void;
}

const PAGERS: Record<string, (pager: KitComponent) => Pager> = {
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
    size: numberIn(pager['rows']),
    total: numberIn(pager['totalRecords']),
    turn: (page) => pager['changePage'](page),
  }),
  'nz-pagination': (pager) => ({
    page: numberIn(pager['nzPageIndex']) - 1,
    size: numberIn(pager['nzPageSize']),
    total: numberIn(pager['nzTotal']),
    isDisabled: Boolean(numberIn(pager['nzDisabled'])),
    turn: (page) => pager['onPageIndexChange'](page + 1),
  }),
  'ngb-pagination': (pager) => ({
    page: pager['page'] - 1,
    size: pager['pageSize'],
    total: pager['collectionSize'],
    isDisabled: pager['disabled'],
    turn: (page) => pager['selectPage'](page + 1),
  }),
  'ngx-datatable-pager': (pager) => ({
    page: numberIn(pager['page']) - 1,
    size: numberIn(pager['pageSize']),
    total: numberIn(pager['count']),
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

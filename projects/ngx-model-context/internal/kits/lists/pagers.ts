/** The paginators that a list's tool can turn. */
export const KIT_PAGER =
  'mat-paginator, p-paginator, nz-pagination, ngb-pagination, .ag-paging-panel';

/** What other pagers look like. */
export const OWN_PAGER =
  '.pagination, [class*=paginator], [class*=pager], nav[aria-label*=pagin i]';

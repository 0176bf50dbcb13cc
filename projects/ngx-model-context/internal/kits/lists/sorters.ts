export const KIT_SORTER = '.ant-table-column-has-sorters, .ag-header-cell-sortable';
export const NEVER_SORTS = '.mat-sort-header-disabled';

/** What a person presses to sort by a header, where that is a part of it. */
export function kitSorterIn(header: Element): HTMLElement | null {
  return header.querySelector(
    '.ag-header-cell-label, .ant-table-column-title, .datatable-header-cell-label',
  );
}

export function kitDirectionOf(header: Element): string | undefined {
  if (header.querySelector('.ant-table-column-sorter-up.active')) return 'ascending';
  return header.querySelector('.ant-table-column-sorter-down.active') ? 'descending' : undefined;
}

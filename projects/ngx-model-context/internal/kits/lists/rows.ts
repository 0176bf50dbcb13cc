import { componentOf } from './component';

/** Sums and other rows that stay in place, and are no records. */
export const KIT_FIXED_ROW = '.mat-mdc-footer-row, .cdk-footer-row, .ag-row-pinned';
/** Rows that stand for records which have not come yet. */
export const KIT_LOADING_ROW = '.ag-row-loading';
export const KIT_SPINNER =
  '.ant-spin-spinning, .p-datatable-mask, .ag-overlay-loading-center, .spinner-border';
/** The nodes of trees that have no roles. */
export const KIT_TREE_NODE = '.ant-tree-treenode';
/** Buttons that unfold a row, and that a template cannot label. */
export const KIT_EXPANDER =
  '.ant-table-row-expand-icon:not(.ant-table-row-expand-icon-spaced), .mtx-grid-row-expand-button, .ant-tree-switcher, p-treetable-toggler button, p-treetabletoggler button, .p-tree-node-toggle-button';
/** Parts that look pressable, and do nothing. */
export const KIT_DUMMY = '.ant-table-row-expand-icon-spaced, .ant-tree-switcher-noop, mtx-grid td';
/** Cells that all hear clicks, and pass them on as their row's. */
export const KIT_ROW_CELL = 'datatable-body-cell';
export const KIT_SELECTED_ROW = '.p-datatable-row-selected';
export const KIT_MENU_TRIGGER =
  '.dropdown-toggle, [aria-expanded][class*=dropdown], [class*=dropdown-trigger]';
/** The inputs that hold a tooltip's text, each with one that only that directive has beside it. */
export const KIT_TOOLTIPS: readonly (readonly [text: string, sign: string])[] = [
  ['content', 'tooltipEvent'],
  ['ngbTooltip', 'ngbTooltip'],
  ['tooltip', 'tooltipChange'],
  ['directiveTitle', 'directiveTitle'],
  ['title', 'visibleChange'],
];

/** ng-zorro indents the rows that unfold their details too. */
export function isKitTreeTable(root: ParentNode): boolean {
  return Boolean(
    root.querySelector('.ant-table-row-indent') && !root.querySelector('.ant-table-expanded-row'),
  );
}

/** Where a row stands in a tree that ARIA does not describe. */
export function kitTreePlace(row: Element): { level: number; isExpanded?: boolean } {
  const isNode = row.matches(KIT_TREE_NODE);
  const indent = isNode ? undefined : row.querySelector<HTMLElement>('.ant-table-row-indent');
  const has = (selector: string): boolean => row.querySelector(selector) !== null;
  const isOpen = has('.ant-tree-switcher_open, .ant-table-row-expand-icon-expanded');
  const isShut = has('.ant-tree-switcher_close, .ant-table-row-expand-icon-collapsed');
  const depth = indent
    ? indentsIn(row).indexOf(indent.style.paddingLeft)
    : row.querySelectorAll('.ant-tree-indent-unit').length;
  return { level: depth + 1, isExpanded: isOpen || isShut ? isOpen : undefined };
}

/** The app chooses how far each level is indented. */
function indentsIn(row: Element): string[] {
  const all = row.parentElement!.querySelectorAll<HTMLElement>('.ant-table-row-indent');
  const indents = new Set(['0px', ...Array.from(all, ({ style }) => style.paddingLeft)]);
  return [...indents].sort((a, b) => parseFloat(a) - parseFloat(b));
}

/** AG Grid hears its rows' clicks itself, and passes them on. */
export function kitTakesRowClicks(row: Element): boolean {
  const host = row.closest('ag-grid-angular');
  const grid = host && componentOf(host);
  return Boolean(
    grid &&
    (grid['rowClicked'].observed ||
      grid['cellClicked'].observed ||
      grid['api'].getGridOption('onRowClicked') ||
      grid['api'].getGridOption('onCellClicked')),
  );
}

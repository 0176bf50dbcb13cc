/**
 * What the UI kits' tables, pagers and scrollers do that neither HTML nor ARIA tells. Do not import it.
 *
 * @packageDocumentation
 */
export { KIT_PAGER, OWN_PAGER, type Pager, pagerOf } from './pagers';
export {
  isKitTreeTable,
  KIT_DUMMY,
  KIT_EXPANDER,
  KIT_FIXED_ROW,
  KIT_LOADING_ROW,
  KIT_MENU_TRIGGER,
  KIT_ROW_CELL,
  KIT_SELECTED_ROW,
  KIT_SPINNER,
  KIT_TOOLTIPS,
  KIT_TREE_NODE,
  kitTakesRowClicks,
  kitTreePlace,
} from './rows';
export { KIT_SCROLLER, kitScroller, type Scroller } from './scrollers';
export { KIT_SORTER, kitDirectionOf, kitSorterIn, NEVER_SORTS } from './sorters';

/**
 * What the UI kits' tables, pagers and scrollers do that neither HTML nor ARIA tells. Do not import it.
 *
 * @packageDocumentation
 */
export {
  KIT_CODE,
  KIT_SCROLLER,
  KIT_SORTER,
  NEVER_SORTS,
  type Pager,
  type Scroller,
  UNKNOWN_SCROLLER,
} from './kit';
export { KIT_PAGER, OWN_PAGER } from './pagers';

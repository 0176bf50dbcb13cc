import type { Placed } from './table';

/** One row on the page. A grid with pinned columns has several elements for it. */
export interface Row {
  readonly elements: readonly HTMLElement[];
  /** It spans the table, as a group's heading or a row's details do, and is no record. */
  readonly isAside: boolean;
  /** Its place in the whole grid, counted from 0, where ARIA tells that. */
  readonly index?: number;
  /** Set in a table. */
  cells?(): readonly Placed[];
}

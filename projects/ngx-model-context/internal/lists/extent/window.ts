import type { ListLook } from '../list-look';
import { rawText, type Row } from '../rows/row';
import type { Paging } from './paging';
import type { VirtualRows } from './virtual-rows';

/** The rows that are on the page now, and where they stand in the whole list. Places count from 0. */
export interface Window {
  readonly look: ListLook;
  /** The rows that take a place. The others come with the one before them. */
  readonly counted: readonly Row[];
  readonly offset: number;
  /** The place after the last row. */
  readonly end: number;
  /** Whether the places are known to be the records' own numbers. If not, they only serve to go on. */
  readonly isPlaced: boolean;
  /** Set where there is evidence of it. */
  readonly total?: number;
  /** How a call gets to the rows that follow, and the place of the first. */
  readonly onward?: { readonly by: 'pager' | 'scroller' | 'more' | 'end'; readonly place: number };
  readonly paging?: Paging;
  readonly virtual?: VirtualRows;
  /** The app's own button for more rows, while it can be pressed. */
  readonly more?: HTMLElement;
  /** The same for its button that goes back. */
  readonly back?: HTMLElement;
  /** Whether a call can go to any of its rows, and come back. */
  readonly isReversible?: boolean;
  /** Whether going on may take these rows away for good. */
  readonly mayLoseRows?: boolean;
  /** The pager has moved, and these are not yet its page's rows. */
  readonly isBehind?: boolean;
  readonly isLoading?: boolean;
  /** It is the same for as long as the rows are. */
  readonly mark: string;
}

export function placeOf({ counted, offset }: Window, index: number): number {
  return counted[index].index ?? offset + index;
}

export function elementsOf({ look }: Window): Element[] {
  return look.rows.flatMap(({ elements }) => elements);
}

/** A window of which only the rows and their start are known. */
export function placed(look: ListLook, counted: readonly Row[], start: number): Window {
  const offset = counted[0]?.index ?? start;
  const end = (counted.at(-1)?.index ?? offset + counted.length - 1) + 1;
  const mark = [
    offset,
    end,
    ...[counted[0], counted[1], counted.at(-1)].map((row) => row && rawText(row)),
  ].join('\n');
  return { look, counted, offset, end, mark, isPlaced: true };
}

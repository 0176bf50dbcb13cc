import type { ListLook } from '../list-look';
import type { ListMemory } from '../list-memory';
import { ENDLESS, isBehind, type Paging } from './paging';
import type { VirtualRows } from './virtual-rows';
import { placed, type Window } from './window';

/** A paginator or a scroller says where the rows stand, and how many there are. */
export function countedByWidget(
  look: ListLook,
  paging: Paging | undefined,
  virtual: VirtualRows | undefined,
  memory: ListMemory,
): Window {
  const size = virtual?.count ?? (virtual ? undefined : paging?.onPage);
  const counted = virtual
    ? size === look.rows.length
      ? look.rows
      : look.possible
    : look.top.length
      ? look.top
      : look.possible;
  const isOld = paging && isBehind(paging, look.rows, look.objectsOf(counted), memory);
  // Where it counts the titles of groups too, its numbers are not the records'.
  if (!isOld && size !== undefined && size > look.top.length && look.counts.includes(size))
    memory.countsOtherRows = true;
  const pageStart = paging ? paging.page * paging.size : 0;
  const window = placed(look, counted, pageStart + (virtual?.first ?? 0));
  const length = paging ? paging.total : virtual!.total!;
  const pageEnd = paging ? Math.min(pageStart + paging.size, length) : length;
  // A pager that does not know its total ends with a page that is not full.
  const isLastPage = paging && length >= ENDLESS && look.rows.length < paging.size;
  const isSure =
    !memory.countsOtherRows &&
    look.top.length === look.records.length &&
    !look.isFolded &&
    !look.isUnsure;
  const hasTotal = isSure && (paging?.hasTotal ?? length < ENDLESS);

  let onward: Window['onward'];
  if (virtual && window.end < pageEnd) onward = { by: 'scroller', place: window.end };
  else if (pageEnd < length && !isLastPage && counted.length)
    onward = { by: 'pager', place: pageEnd };
  return {
    ...window,
    paging,
    virtual,
    onward,
    isReversible: true,
    isPlaced: !memory.countsOtherRows || (window.offset === 0 && !virtual),
    total: hasTotal ? length : undefined,
    isBehind: isOld,
  };
}

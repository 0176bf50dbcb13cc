import type { ListLook } from '../list-look';
import type { ListMemory } from '../list-memory';
import type { Setting } from '../setting';
import { readToItsEnd } from './by-its-end';
import { countedByWidget } from './by-widget';
import { pagingOf, UNKNOWN } from './paging';
import { surroundingsOf } from './surroundings';
import { UNPLACED, virtualRowsOf } from './virtual-rows';
import { placed, type Window } from './window';

/** Gathers the evidence of how long a list is, and which of its rows are shown. */
export function windowOf(setting: Setting, whole: ListLook, memory: ListMemory): Window {
  const host = setting.element;
  const around = surroundingsOf(host, whole.possible);
  const found = virtualRowsOf(host, whole.possible, whole.ariaTotal);
  const virtual = found === UNPLACED ? undefined : found;
  const counts = [whole, whole.ungrouped ?? []].flat().flatMap((look) => look.counts);
  const paging = pagingOf(setting, around, counts, Boolean(virtual));
  const isLoading = around.after.isLoading;
  const isLost =
    paging === UNKNOWN ||
    found === UNPLACED ||
    (virtual?.count !== undefined && !counts.includes(virtual.count));
  if (isLost)
    return withDeclaredTotal({ ...placed(whole, whole.possible, 0), isPlaced: false }, setting);

  const size = virtual?.count ?? paging?.onPage;
  const look =
    size !== undefined && !whole.counts.includes(size) && whole.ungrouped?.counts.includes(size)
      ? whole.ungrouped
      : whole;
  const window =
    paging || virtual?.total !== undefined
      ? countedByWidget(look, paging, virtual, memory)
      : readToItsEnd(setting, look, virtual, around, memory);
  return withDeclaredTotal({ ...window, isLoading }, setting);
}

/** The app's `[toolTotal]` outranks all else, unless there are more rows than it says. */
function withDeclaredTotal(window: Window, { inputs }: Setting): Window {
  const declared = inputs.toolTotal?.();
  const total = declared === '' || declared == null ? NaN : Number(declared);
  const { counted, isPlaced, end, onward } = window;
  if (!Number.isSafeInteger(total) || total < counted.length) return window;
  const isWhole = total === counted.length && !window.offset;
  const isAtEnd = isWhole || (isPlaced && end >= total);
  return {
    ...window,
    total,
    isPlaced: isPlaced || isWhole,
    onward: isAtEnd ? undefined : onward,
  };
}

import { isDisabled, isDisplayed, isIgnored } from 'ngx-model-context/internal/see';
import type { ListMemory } from '../list-memory';
import type { ListLook } from '../list-look';
import { rawText, type Row } from '../rows/row';
import { markedFor, type Setting } from '../setting';
import { ENDLESS, isBehind, type Paging, pagingOf, UNKNOWN } from './paging';
import { type Surroundings, surroundingsOf, turningControls } from './surroundings';
import { isEndInView } from './viewports';
import { UNPLACED, type VirtualRows, virtualRowsOf } from './virtual-rows';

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
  /** The pager has moved, and these are not yet its page's rows. */
  readonly isBehind?: boolean;
  readonly isLoading?: boolean;
  /** It is the same for as long as the rows are. */
  readonly mark: string;
}

export function placeOf({ counted, offset }: Window, index: number): number {
  return counted[index].index ?? offset + index;
}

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

function placed(look: ListLook, counted: readonly Row[], start: number): Window {
  const offset = counted[0]?.index ?? start;
  const end = (counted.at(-1)?.index ?? offset + counted.length - 1) + 1;
  const mark = [
    offset,
    end,
    ...[counted[0], counted[1], counted.at(-1)].map((row) => row && rawText(row)),
  ].join('\n');
  return { look, counted, offset, end, mark, isPlaced: true };
}

/** A paginator or a scroller says where the rows stand, and how many there are. */
function countedByWidget(
  look: ListLook,
  paging: Paging | undefined,
  virtual: VirtualRows | undefined,
  memory: ListMemory,
): Window {
  const size = virtual?.count ?? (virtual ? undefined : paging?.onPage);
  // Where it counts the titles of groups too, its numbers are not the records'.
  if (size !== undefined && size > look.top.length && look.counts.includes(size))
    memory.countsOtherRows = true;
  const counted = virtual
    ? size === look.rows.length
      ? look.rows
      : look.possible
    : look.top.length
      ? look.top
      : look.possible;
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
    isPlaced: !memory.countsOtherRows || (window.offset === 0 && !virtual),
    total: hasTotal ? length : undefined,
    isBehind: paging && isBehind(paging, look.rows, look.objectsOf(counted), memory),
  };
}

/** With no such widget, the list is as long as ARIA says, or as far as it has been seen to go. */
function readToItsEnd(
  setting: Setting,
  look: ListLook,
  virtual: VirtualRows | undefined,
  around: Surroundings,
  memory: ListMemory,
): Window {
  const counted = look.possible;
  const [button] = markedFor('toolmore', setting).filter(isDisplayed);
  const controls = counted.length
    ? [...turningControls(around.before), ...around.after.controls]
    : [];
  const hasOwnPager = around.before.hasOwnPager || around.after.hasOwnPager;
  const walked = counted.length ? memory.offsets.get(rawText(counted[0])) : undefined;
  const window = placed(look, counted, virtual?.first ?? walked?.offset ?? 0);
  const isPlaced =
    counted[0]?.index !== undefined ||
    (walked?.isPlaced ?? startsAtFirst(counted, controls, button, memory));
  const more =
    button && !isDisabled(button, 'button') && memory.end?.mark !== window.mark
      ? button
      : undefined;
  const known = { ...window, isPlaced, virtual, more: more && !isIgnored(more) ? more : undefined };

  const isSure = counted.length === look.records.length && !look.isFolded && !look.isUnsure;
  const byAria =
    look.ariaTotal !== undefined && look.ariaTotal >= window.end && isSure
      ? look.ariaTotal
      : undefined;
  if (byAria === window.end && isPlaced) return { ...known, total: byAria };
  const open = { ...known, total: byAria === Infinity ? undefined : byAria };
  if (more) return { ...open, onward: known.more && { by: 'more', place: window.end } };
  const scrolled = memory.end?.mark === window.mark ? memory.end : undefined;
  if (virtual?.hasMore && !scrolled)
    return { ...open, onward: { by: 'scroller', place: window.end } };

  const isTurned = Boolean(button ?? walked);
  const last = counted.at(-1)?.elements.at(-1);
  const isSaidToGoOn = byAria !== undefined || Number(setting.inputs.toolTotal?.()) > window.end;
  const mayLoadMore =
    memory.isEndless || around.after.isLoading || (isSaidToGoOn && !controls.length);
  const isInView = !last || isTurned || (!mayLoadMore && isEndInView(setting.element, last));
  if (!isInView && !scrolled && !hasOwnPager)
    return { ...open, onward: { by: 'end', place: window.end } };

  const hasControls =
    !isTurned &&
    (controls.some((each) => !isDisabled(each, 'button')) ||
      (hasOwnPager && !controls.length && counted.length > 0));
  const isEndSeen = (scrolled?.isSeen ?? isInView) && !hasControls && !around.after.isLoading;
  return isEndSeen && isSure && isPlaced && open.total === undefined
    ? { ...open, total: window.end }
    : open;
}

/** Beside controls that may turn pages, the rows are the first ones only if nothing leads back from them. */
function startsAtFirst(
  rows: readonly Row[],
  controls: readonly HTMLElement[],
  more: HTMLElement | undefined,
  memory: ListMemory,
): boolean {
  const isEnabled = (control: HTMLElement): boolean => !isDisabled(control, 'button');
  if (!rows.length || !(more || controls.some(isEnabled))) return true;
  const [first] = controls;
  const isFirst =
    first && (!more || more.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_PRECEDING);
  if (isFirst && (more || controls.length > 1)) return !isEnabled(first);
  const wasTurned = memory.textBeforeClicks?.includes(rawText(rows[0])) === false;
  return !wasTurned && !/=[1-9]/.test(location.search + location.hash);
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

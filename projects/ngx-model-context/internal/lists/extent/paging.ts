import { KIT_PAGER, type Pager, pagerOf } from 'ngx-model-context/internal/kits/lists';
import { isDisplayed, isIgnored } from 'ngx-model-context/internal/see';
import type { ListMemory } from '../list-memory';
import { rawText, type Row } from '../rows/row';
import { markedFor, type Setting } from '../setting';
import type { Surroundings } from './surroundings';

/** Apps that do not know their total give the pager a huge one. */
export const ENDLESS = 1e9;

/** A kit's paginator that belongs to a list. */
export interface Paging extends Pager {
  readonly element: HTMLElement;
  /** How many rows it says this page has. */
  readonly onPage: number;
  /** Whether it is known to count this list's records. */
  readonly hasTotal: boolean;
}

/** It has a pager that cannot be read, or that does not fit its rows. */
export const UNKNOWN = 'unknown';

/** `counts` are the numbers of rows that a page may be said to have: with its titles, and without. */
export function pagingOf(
  setting: Setting,
  { before, after }: Surroundings,
  counts: readonly number[],
  isVirtual: boolean,
): Paging | typeof UNKNOWN | undefined {
  const host = setting.element;
  const marked = markedFor('toolpager', setting).find(isDisplayed);
  const own = marked ? (marked.querySelector(KIT_PAGER) ?? marked) : undefined;
  // Among several lists, a pager belongs to the one before it.
  const element =
    own ??
    after.pager ??
    (before.hasList && !host.contains(before.pager ?? null) ? undefined : before.pager);
  if (!element) return undefined;
  const pager = isIgnored(element) ? undefined : pagerOf(element);
  if (!pager) return UNKNOWN;

  const onPage = rowsOnPage(pager, pager.page);
  const isOwn = Boolean(own) || host.contains(element);
  const fewest = Math.min(...counts);
  const fits =
    counts.includes(onPage) ||
    (isVirtual && fewest <= onPage) ||
    (pager.total >= ENDLESS && fewest <= onPage);
  if (!fits && !isOwn && element === after.pager && after.isPagerAfterOthers) return undefined;
  // An app may tell its pager another size than its server's.
  if (fewest > pager.size) return UNKNOWN;
  const hasTotal = pager.total < ENDLESS && (fits || (isOwn && fewest > 0 && fewest < onPage));
  return { ...pager, element: element as HTMLElement, onPage, hasTotal };
}

function rowsOnPage({ size, total }: Pager, page: number): number {
  return Math.max(Math.min(size, total - page * size), 0);
}

/** Whether the pager has moved, and the rows are still those of the page before. */
export function isBehind(
  paging: Paging,
  rows: readonly Row[],
  data: readonly unknown[],
  memory: ListMemory,
): boolean {
  const shown = memory.pageShownBy(paging.element);
  if (!shown || shown.page === paging.page || !paging.onPage) return false;
  if (!rows.length) return true;
  const count = rows.filter(({ kind }) => kind !== 'aside').length;
  if (count === paging.onPage && count !== rowsOnPage(paging, shown.page)) return false;
  // Rows may be numbered by the pager, and so change before their records do.
  const areSameRecords =
    data.length > 0 && data.every((each, index) => each === shown.data?.[index]);
  const text = rows.map(rawText).join('');
  return areSameRecords || (text !== '' && shown.text.includes(text));
}

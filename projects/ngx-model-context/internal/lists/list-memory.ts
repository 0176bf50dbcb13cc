import { DebugNode } from '@angular/core';
import type { Setting } from './setting';

/** What a list showed while its pager was on a page. */
export interface ShownPage {
  readonly page: number;
  readonly text: string;
  /** The objects that the rows were made for, where that is known. */
  readonly data?: readonly unknown[];
}

/** What has been learnt of a list. It goes by the list's name, since an app may rebuild the list at any time. */
export class ListMemory {
  /** The shapes that its records have had. */
  readonly shapes = new Set<string>();
  /** Where the rows stand that `toolMore` has led to, by the text of the first. */
  readonly offsets = new Map<string, { offset: number; isPlaced: boolean }>();
  /** Its text as the user first pressed something after it, which may have turned its page. */
  textBeforeClicks: string | undefined;
  /** Scrolling has been seen to load more rows. */
  isEndless = false;
  /** The rows after which nothing more came. In a tab that draws nothing, that shows nothing. */
  end: { mark: string; isSeen: boolean } | undefined;
  /** Whether `toolMore` has been seen to put other rows in the place of those on the page. */
  replacesRows: boolean | undefined;
  /** The last try to load more has failed. */
  failedAtEnd = false;
  /** Its pager or its scroller counts rows that are no records. */
  countsOtherRows = false;
  /** A search, a sort or a turn that failed, for as long as its old rows stay. */
  failed:
    { mark: string; failure: { code: string; message: string; status?: unknown } } | undefined;
  /** Some rows, with the search that they are known to answer. */
  searched: string | undefined;
  /** How often calls have changed its order or its search. */
  reorderings = 0;
  /** Two calls that changed it at once would read each other's rows. */
  isChanging = false;
  private readonly pages = new Map<Element, ShownPage>();

  pageShownBy(pager: Element): ShownPage | undefined {
    const replaced = [...this.pages].find(([each]) => !each.isConnected);
    return this.pages.get(pager) ?? replaced?.[1];
  }

  notePage(pager: Element, shown: ShownPage): void {
    for (const each of this.pages.keys()) if (!each.isConnected) this.pages.delete(each);
    this.pages.set(pager, shown);
  }

  noteReordering(): void {
    this.reorderings++;
    this.offsets.clear();
    this.end = this.textBeforeClicks = undefined;
  }
}

const byApp = new WeakMap<object, Map<unknown, Map<unknown, ListMemory>>>();

/** Lists of one name in different components are different lists. */
export function memoryOf({ connection, inputs, element }: Setting): ListMemory {
  const component = new DebugNode(element.parentElement ?? element).componentInstance;
  const byComponent = entryOf(byApp, connection, () => new Map());
  const byName = entryOf(byComponent, component?.constructor, () => new Map());
  return entryOf(byName, inputs.toolname(), () => new ListMemory());
}

function entryOf<TKey, TValue>(
  map: Pick<Map<TKey, TValue>, 'get'> & { set(key: TKey, value: TValue): unknown },
  key: TKey,
  make: () => TValue,
): TValue {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

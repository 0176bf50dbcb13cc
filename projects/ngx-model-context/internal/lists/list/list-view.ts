import { NgZone } from '@angular/core';
import {
  KIT_CODE,
  KIT_PAGER,
  KIT_SCROLLER,
  KIT_SORTER,
  OWN_PAGER,
  type Pager,
  type Scroller,
  UNKNOWN_SCROLLER,
} from 'ngx-model-context/internal/kits/lists';
import { BUTTON, isDisplayed } from 'ngx-model-context/internal/see';
import type { Row } from '../read/row';
import { seenRows } from '../read/rows';
import { Columns, headerRowsIn } from '../read/table';
import type { Setting } from '../setting';
import { gridScroller } from './grid-scroller';

const PAGER = `${KIT_PAGER}, ${OWN_PAGER}`;
const SAYS_MORE = /^\W*(show|load|see|view)\s.{0,10}\b(more|all)\b/i;
const LIST = 'table, [role=grid], [data-content-tool=list]';
const MAX_CLIMB = 4;
/** Apps that do not know their total give the pager a huge one. */
const ENDLESS = 1e9;

/** The rows that are on the page now, and where they stand in the whole list. */
export interface Window {
  readonly rows: readonly Row[];
  /** How many records come before them. */
  readonly offset: number;
  readonly count: number;
  readonly total: number | undefined;
  /** There may be rows that cannot be reached. */
  readonly isPartial: boolean;
  readonly pager: Pager | undefined;
  readonly scroller: Scroller | undefined;
}

/** Looks at one list for calls. It keeps what it found until the list changes. */
export class ListView {
  columns = new Columns();
  /** The column that tells the rows apart, from the last read. */
  itemKey: string | undefined;
  /** The status of a search that failed, for as long as its old rows stay. */
  failed: { status: number; rows: string } | undefined;
  private readonly observer: MutationObserver;
  private kept:
    { rows: Row[]; count: number; height: number; width: number; parts: Parts } | undefined;

  constructor(readonly setting: Setting) {
    this.observer = setting.injector
      .get(NgZone)
      .runOutsideAngular(() => new MutationObserver(() => this.forget()));
  }

  /** Fetches the kits' adapters, if the list needs them. */
  async prepare(): Promise<void> {
    const { pager, viewport } = this.look().parts;
    const hasKitHeaders = this.columns.all.some(({ header }) => header?.matches(KIT_SORTER));
    if (pager?.matches(KIT_PAGER) || viewport || hasKitHeaders) await KIT_CODE.load();
  }

  window(): Window {
    const { element } = this.setting;
    const { rows, count, parts } = this.look();
    const pagerElement = parts.pager && isDisplayed(parts.pager) ? parts.pager : undefined;
    const found = pagerElement?.matches(KIT_PAGER)
      ? KIT_CODE.module?.pagerOf(pagerElement)
      : undefined;
    // An app may tell its pager another size than its server's.
    const pager = found && count <= found.size ? found : undefined;
    const scroller = parts.viewport
      ? KIT_CODE.module?.scrollerOf(parts.viewport)
      : gridScroller(element, rows);
    const isUnknown = (parts.viewport && scroller?.count !== count) || parts.hasUnknownScroller;
    const isPartial = Boolean(isUnknown || (pagerElement && !pager));

    const onPage = pager ? pager.page * pager.size : 0;
    // A grid's own numbers go on from page to page.
    const offset = isUnknown ? 0 : (rows[0]?.index ?? onPage + (scroller?.first ?? 0));
    const total = pager
      ? Math.max(pager.total, offset + count)
      : (scroller?.total ?? offset + count);
    return {
      rows,
      count,
      offset: isPartial ? 0 : offset,
      isPartial,
      total: isPartial || total >= ENDLESS ? undefined : total,
      pager,
      scroller: isUnknown ? undefined : scroller,
    };
  }

  private forget(): void {
    this.kept = undefined;
    this.observer.disconnect();
  }

  /** A style from outside may hide rows, which changes the list's size. */
  private look(): NonNullable<ListView['kept']> {
    const { element } = this.setting;
    const { scrollHeight: height, scrollWidth: width } = element;
    if (this.observer.takeRecords().length) this.forget();
    const { kept } = this;
    if (kept?.height === height && kept.width === width && height) {
      if (!kept.parts.pager?.isConnected) kept.parts = { ...kept.parts, pager: this.pagerBeside() };
      return kept;
    }

    const headerRows = headerRowsIn(element);
    if (!headerRows[0]?.hasAttribute('aria-rowindex')) this.columns = new Columns();
    this.columns.learn(headerRows);
    const rows = seenRows(element, this.columns, (part) => part.matches(PAGER));
    const parts = {
      pager:
        this.marked() ??
        shown(element.querySelectorAll(PAGER)) ??
        moreButtonAfter(rows, element) ??
        this.pagerBeside(),
      viewport: element.closest(KIT_SCROLLER) ?? element.querySelector(KIT_SCROLLER),
      hasUnknownScroller: Boolean(
        element.closest(UNKNOWN_SCROLLER) ?? element.querySelector(UNKNOWN_SCROLLER),
      ),
    };
    this.observer.observe(element, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    return (this.kept = {
      rows,
      count: rows.filter(({ isAside }) => !isAside).length,
      height,
      width,
      parts,
    });
  }

  private marked(): Element | undefined {
    const { element, inputs } = this.setting;
    const all = Array.from(element.ownerDocument.querySelectorAll('[toolpager]'));
    const marked = shown(
      all.filter((each) => each.getAttribute('toolpager') === inputs.toolname()),
    );
    return marked?.matches(KIT_PAGER) ? marked : (marked?.querySelector(KIT_PAGER) ?? marked);
  }

  /** In the smallest part of the page round the list that has one, and no other list. */
  private pagerBeside(): Element | undefined {
    let inner: Element = this.setting.element;
    for (
      let level = 0;
      level < MAX_CLIMB && inner.parentElement;
      level++, inner = inner.parentElement
    ) {
      const others = Array.from(inner.parentElement.children).filter((each) => each !== inner);
      const within = (selector: string): Element[] =>
        others.flatMap((each) =>
          each.matches(selector) ? each : Array.from(each.querySelectorAll(selector)),
        );
      const lists = within(LIST).filter(
        (each) =>
          each.querySelector('td, [role=gridcell]') || each.hasAttribute('data-content-tool'),
      );
      const follows = (a: Element, b: Element): boolean =>
        Boolean(b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING);
      // Among several lists, a pager belongs to the one before it.
      const isMine = (pager: Element): boolean =>
        !pager.closest('[toolpager]') &&
        (!lists.length ||
          (follows(pager, inner) &&
            !lists.some((list) => follows(list, inner) && follows(pager, list))));
      const more = within(BUTTON).filter((each) => saysMore(each) && follows(each, inner));
      const pager = shown([...within(PAGER), ...more].filter(isMine));
      if (pager || lists.length) return pager;
    }
    return undefined;
  }
}

interface Parts {
  readonly pager: Element | undefined;
  readonly viewport: Element | null;
  readonly hasUnknownScroller: boolean;
}

const views = new WeakMap<Setting, ListView>();

export function viewOf(setting: Setting): ListView {
  return views.get(setting) ?? views.set(setting, new ListView(setting)).get(setting)!;
}

function saysMore(button: Element): boolean {
  return SAYS_MORE.test(button.textContent);
}

/** One in a row shows more of that row. */
function moreButtonAfter(rows: readonly Row[], host: Element): Element | undefined {
  const last = Array.from(host.querySelectorAll(BUTTON)).at(-1);
  if (!last || !saysMore(last)) return undefined;
  const isInRow = rows.some((row) => !row.isAside && row.elements[0].contains(last));
  return isInRow ? undefined : shown([last]);
}

function shown(elements: ArrayLike<Element>): Element | undefined {
  return Array.from(elements).find((each) => isDisplayed(each) && !each.closest('[hidden]'));
}

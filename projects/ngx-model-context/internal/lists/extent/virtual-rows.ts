import { scroll } from 'ngx-model-context/internal/act';
import { KIT_SCROLLER, kitScroller, type Scroller } from 'ngx-model-context/internal/kits/lists';
import { isHeaderRow, ROW, withAncestors } from 'ngx-model-context/internal/see';
import { hasLayout } from 'ngx-model-context/internal/see/reading';
import type { Row } from '../rows/row';
import { boxOf, edgesOf, isScrolledTo, viewportsOf } from './viewports';

/** A list that renders only some of its rows. */
export interface VirtualRows extends Scroller {
  /** Whether blank space below the rows stands for more of them. */
  readonly hasMore?: boolean;
  scrollTo(row: number): void;
}

/** It renders only some of its rows, and does not show which. */
export const UNPLACED = 'unplaced';

/** With less blank space than so many rows, a list is only padded. */
const MIN_BLANK_ROWS = 3;
const MAX_LEVELS = 6;

export function virtualRowsOf(
  host: HTMLElement,
  rows: readonly Row[],
  ariaTotal: number | undefined,
): VirtualRows | typeof UNPLACED | undefined {
  if (!rows.length) return undefined;
  const [first] = rows;
  const viewport = first.elements[0].closest(KIT_SCROLLER);
  if (viewport && (host.contains(viewport) || !isInCard(host, viewport))) {
    const scroller = kitScroller(viewport);
    return { scrollTo: scrollerTo(rows, scroller.first), ...scroller };
  }
  if (!hasLayout(host)) return undefined;
  const spaced = rows.length > 1 ? spacedRows(rows) : undefined;
  if (first.index === undefined) return spaced;
  const isVirtual = spaced !== undefined || first.elements[0].closest('[aria-rowcount]');
  const scrolls = isVirtual && viewportsOf(first.elements[0]).some((each) => !each.matches('html'));
  return scrolls
    ? { first: first.index, total: ariaTotal, scrollTo: scrollerTo(rows, first.index) }
    : undefined;
}

/** Whether the list is a part of one of the viewport's own rows. */
function isInCard(host: Element, viewport: Element): boolean {
  return host !== viewport && viewport.textContent.length > host.textContent.length;
}

/** An app's own virtual scroll keeps the place of the rows that it leaves out with blank space. */
function spacedRows(rows: readonly Row[]): VirtualRows | typeof UNPLACED | undefined {
  const [first, last] = [rows[0].elements[0], rows.at(-1)!.elements[0]];
  const space = spaceRound(first, last);
  const pitch = pitchOf(rows);
  if (!space || pitch <= 0) return undefined;
  const before = (boxOf(first).top - space.top) / pitch;
  const after = (space.bottom - boxOf(last).bottom) / pitch;
  const isScrolled = viewportsOf(first).some(({ scrollTop }) => scrollTop > 0);
  const hasMore = after > 0.9 && !isScrolledTo(last, space.bottom);
  const skipped = isScrolled ? Math.round(before) : 0;
  if (before + after < MIN_BLANK_ROWS || (!skipped && !hasMore)) return undefined;
  const isEven = Math.abs(boxOf(rows[1].elements[0]).top - boxOf(first).top - pitch) < 1;
  if (skipped && !(isEven && Math.abs(before - skipped) < 0.25)) return UNPLACED;
  return { first: skipped, hasMore, scrollTo: scrollerTo(rows, skipped) };
}

function pitchOf(rows: readonly Row[]): number {
  const [first, last] = [rows[0], rows.at(-1)!].map(({ elements }) => boxOf(elements[0]));
  return rows.length > 1 ? (last.top - first.top) / (rows.length - 1) : first.height;
}

function scrollerTo(rows: readonly Row[], first: number): (row: number) => void {
  return (row) => {
    const [element] = rows[0].elements;
    const [viewport] = viewportsOf(element);
    if (!viewport) return;
    // A little earlier, since headers may lie over the first rows.
    const margin = Math.min(2, rows.length / 4);
    const wanted = boxOf(element).top + (row - first - margin) * pitchOf(rows);
    scroll(viewport, 'scrollTop', viewport.scrollTop + wanted - edgesOf(viewport).top);
  };
}

/** The space that the rows take with the spacers, paddings and offsets that a script has set. */
function spaceRound(
  first: HTMLElement,
  last: HTMLElement,
): { top: number; bottom: number } | undefined {
  const boxes: { top: number; bottom: number }[] = [];
  let headerHeight = 0;
  const add = ({ top, bottom }: { top: number; bottom: number }): void =>
    void boxes.push({ top: top + headerHeight, bottom });
  const [viewport] = viewportsOf(first);
  const levels = withAncestors(first).slice(0, MAX_LEVELS) as HTMLElement[];
  for (const [level, inner] of levels.entries()) {
    const outer = inner.parentElement;
    if (inner === viewport || !outer) break;
    const { height, paddingTop, paddingBottom, transform, top, marginTop } = inner.style;
    if (level && isSet(height, paddingTop, paddingBottom)) add(inner.getBoundingClientRect());
    let hasWords = false;
    for (const [start, way] of [
      [inner, 'previousElementSibling'],
      [level ? inner : last, 'nextElementSibling'],
    ] as const) {
      for (
        let part = start[way] as HTMLElement | null;
        part && !hasWords;
        part = part[way] as HTMLElement | null
      ) {
        if (part.matches('thead') || (part.matches(ROW) && isHeaderRow(part)))
          headerHeight += part.offsetHeight;
        else if (part.textContent.trim()) hasWords = !part.matches('tfoot');
        else if (
          isSet(
            part.style.height,
            part.style.transform,
            (part.firstElementChild as HTMLElement | null)?.style.height,
          )
        )
          add(part.getBoundingClientRect());
      }
    }
    if (hasWords) break;
    if (isSet(transform, top, level ? marginTop : ''))
      add(outer === viewport ? contentOf(viewport) : outer.getBoundingClientRect());
  }
  if (!boxes.length) return undefined;
  return {
    top: Math.min(boxOf(first).top, ...boxes.map(({ top }) => top)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

function isSet(...styles: (string | undefined)[]): boolean {
  return styles.some((style) => style?.includes('px'));
}

function contentOf(viewport: Element): { top: number; bottom: number } {
  const top = edgesOf(viewport).top - viewport.scrollTop;
  return {
    top: top + parseFloat(getComputedStyle(viewport).paddingTop),
    bottom: top + viewport.scrollHeight,
  };
}

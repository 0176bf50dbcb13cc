import type { Placed } from 'ngx-model-context/internal/see';
import type { Columns } from './columns';

/** One row on the page. A grid with pinned columns has several elements for it. */
export interface Row {
  readonly elements: readonly HTMLElement[];
  /**
   * An `aside` is a group's title, a sum or a record's details: it is given as text, and never counted.
   * An `unsure` row cannot be told from a record: it is given as one, and the list has no total.
   */
  readonly kind: 'record' | 'aside' | 'unsure';
  /** Its place in the whole list, counted from 0, where ARIA tells that. */
  readonly index?: number;
  /** In a tree, counted from 1. */
  readonly level?: number;
  readonly isExpanded?: boolean;
  /** Set in a table. */
  cells?(): readonly Placed[];
  /** Whether a part of it is a row of its own, as a tree's branches are. */
  skips?(part: Element): boolean;
}

/** The rows that a person can see in a list, in their order. */
export interface Rows {
  readonly rows: readonly Row[];
  readonly columns?: Columns;
  /** The count that ARIA gives for the whole list. */
  readonly ariaTotal?: number;
  /** These may be parts of records, or groups of them, and so give no total. */
  readonly isUnsure?: boolean;
  /** The same list with each group taken for one record. A paginator may show that to be right. */
  readonly ungrouped?: Rows;
}

/** Its text with no regard to styles. It shows that a row has changed, and never reaches an agent. */
export function rawText({ elements }: Row): string {
  return elements.map((each) => each.textContent || each.shadowRoot?.textContent).join('');
}

/** Whether it has anything to read, by its markup alone. */
export function hasContent(part: Element): boolean {
  const shows = 'img, svg, canvas, input, select, textarea, i, [role=img], [toolvalue]';
  return Boolean(
    part.textContent.trim() || part.shadowRoot || part.matches(shows) || part.querySelector(shows),
  );
}

export function mostCommon<T>(values: Iterable<T>): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

import { originsIn } from 'ngx-model-context/internal/see/reading';
import { KeptUntilChange } from './kept-until-change';
import type { Columns } from './rows/columns';
import { findRows } from './rows/find-rows';
import type { Row, Rows } from './rows/row';
import { hasFoldedRows } from './rows/tree-rows';
import type { Setting } from './setting';

/** A grid keeps the row that has the focus rendered, however far off the others are. */
const LARGEST_GAP = 5;

/** The rows that one look at a list has found. It serves for as long as the list does not change. */
export class ListLook {
  readonly rows: readonly Row[];
  /** The rows that are records, and those that may be. */
  readonly possible: readonly Row[];
  readonly records: readonly Row[];
  /** The records that no other holds. They are what a tree's pager counts. */
  readonly top: readonly Row[];
  /** The numbers of rows that a pager or a scroller may take these for. */
  readonly counts: readonly number[];
  readonly columns: Columns | undefined;
  readonly ariaTotal: number | undefined;
  readonly isUnsure: boolean;
  readonly isFolded: boolean;
  readonly ungrouped: ListLook | undefined;
  private readonly originOf: ReturnType<typeof originsIn>;

  constructor(found: Rows, host: HTMLElement) {
    this.rows = longestRun(found.rows);
    this.possible = this.rows.filter(({ kind }) => kind !== 'aside');
    this.records = this.rows.filter(({ kind }) => kind === 'record');
    const level = this.records[0]?.level;
    const isNumbered = this.records[0]?.index !== undefined;
    this.top = this.records.filter(
      (row) => isNumbered || level === undefined || (row.level ?? level) <= level,
    );
    this.counts = [this.top, this.possible, this.rows].map(({ length }) => length);
    this.columns = found.columns;
    this.ariaTotal = found.ariaTotal;
    this.isUnsure = Boolean(found.isUnsure);
    this.isFolded = hasFoldedRows(found.rows, host);
    this.ungrouped = found.ungrouped && new ListLook(found.ungrouped, host);
    this.originOf = originsIn(host);
  }

  /** What the app's template made a row for. It tells records apart, and never reaches an agent. */
  dataOf(row: Row): unknown {
    return this.originOf(row.elements[0])?.rounds[0]?.data;
  }

  objectsOf(rows: readonly Row[]): object[] {
    return rows.map((row) => this.dataOf(row)).filter((data) => data instanceof Object);
  }
}

function longestRun(rows: readonly Row[]): readonly Row[] {
  if (rows[0]?.index === undefined) return rows;
  const runs: Row[][] = [];
  for (const [at, row] of rows.entries()) {
    if (!at || row.index! - rows[at - 1].index! > LARGEST_GAP) runs.push([]);
    runs.at(-1)!.push(row);
  }
  return runs.sort((a, b) => b.length - a.length)[0];
}

const looks = new WeakMap<Setting, KeptUntilChange<ListLook>>();

export function lookAt(setting: Setting, shapes: Set<string>): ListLook {
  const kept = looks.get(setting) ?? new KeptUntilChange<ListLook>(setting);
  looks.set(setting, kept);
  const look = kept.get((watch) => {
    const found = findRows(setting.element, shapes);
    const root = found.rows[0]?.elements[0].getRootNode();
    if (root && root !== setting.element.getRootNode()) watch(root);
    return new ListLook(found, setting.element);
  });
  // The first rows may come in a shadow root that is not watched yet.
  if (!look.rows.length) kept.forget();
  return look;
}

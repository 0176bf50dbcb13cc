import { Matcher, searchable } from 'ngx-model-context/internal/spellings';
import { placeOf, type Window } from '../extent/window';
import type { Mover } from '../moves/mover';
import { lacksColumns, readSideways } from '../moves/wide-grid';
import type { Row } from '../rows/row';
import type { Fact } from '../rows/row-content';
import { describeRow, type RowJson, shortened } from './describe-row';
import { MOST, type OpenList } from './open-list';
import { RowConsent } from './row-consent';
import { RowReader } from './row-reader';

const MAX_ROWS = 50;

export interface Query {
  /** Counted from 1. With neither this nor `find`, nothing on the page moves. */
  readonly from?: number;
  readonly find?: string;
  readonly columns?: readonly string[];
}

/** Gathers the rows of one answer, from as many parts of the list as it takes. */
export class Reading {
  private readonly rows: RowJson[] = [];
  private readonly words: readonly string[];
  /** The place of the first row that was given, and the place to go on from. */
  private first: number | undefined;
  private place = 0;
  private searched = 0;
  private isFull = false;
  private isPartial = false;

  /** `room` is for the rows, in characters. */
  constructor(
    private readonly list: OpenList,
    private readonly mover: Mover,
    private readonly query: Query,
    private room: number,
  ) {
    this.words = wordsOf(query.find ?? '');
  }

  async answer(): Promise<object> {
    const { list, query, words } = this;
    const start = list.window();
    let last = start;
    if (words.length) last = await this.search(start);
    else if (query.from) last = await this.readFrom(query.from - 1);
    else await this.take(start, start.offset, false);

    const { total, onward, end, isPlaced, counted } = last;
    const next =
      this.place < end
        ? this.place
        : this.place < (total ?? Infinity) || !isPlaced
          ? onward?.place
          : undefined;
    const isWhole =
      total !== undefined &&
      (Boolean(last.paging) ||
        (isPlaced && end >= total) ||
        this.place >= total ||
        (!counted.length && !total));
    const from = this.first ?? (query.from ? query.from - 1 : start.offset);
    return {
      ok: true,
      rows: this.rows,
      ...(words.length ? { searched: this.searched } : isPlaced && { from: from + 1 }),
      ...(total !== undefined && { total }),
      ...(next !== undefined && { next: next + 1 }),
      ...((this.isPartial || (next === undefined && !isWhole)) && { partial: true }),
    };
  }

  /** An answer turns no page and presses no button only to fill itself. It does scroll. */
  private async readFrom(from: number): Promise<Window> {
    const last = await this.mover.walk(from, async (window, place) => {
      await this.take(window, place, true);
      const isScrolled = window.onward?.by === 'scroller' || window.onward?.by === 'end';
      return !this.isFull && (isScrolled || !this.rows.length) && !this.list.isOverdue;
    });
    // The first rows are those that an action is most likely for.
    if (last.virtual && this.first !== undefined) await this.mover.show(this.first);
    return last;
  }

  private async search(start: Window): Promise<Window> {
    const { mover, list, query } = this;
    let from = (query.from ?? 1) - 1;
    if (from < start.offset && !mover.canGoBack(start)) {
      from = start.offset;
      this.isPartial = true;
    }
    const last = await mover.walk(from, async (window, place) => {
      await this.take(window, place, true);
      // A row that was found must stay within reach of an action.
      const wouldLoseRows =
        window.more && window.mayLoseRows && this.rows.some((row) => 'item' in row);
      return !this.isFull && !list.isOverdue && !wouldLoseRows;
    });
    // The user is left with the first row that was found, or where they were.
    if (mover.canGoBack(last)) await mover.show(this.first ?? start.offset).catch(() => undefined);
    return last;
  }

  /** Takes a window's rows from a place on, for as long as there is room. */
  private async take(window: Window, from: number, mayScroll: boolean): Promise<void> {
    const { counted, look } = window;
    const reader = new RowReader(this.list, window);
    const start =
      counted[0]?.index === undefined
        ? Math.max(from - window.offset, 0)
        : counted.findIndex(({ index }) => index! >= from);
    this.place = Math.max(from, this.place);
    if (start < 0 || start >= counted.length) return;
    const factsOf = await this.factFinder(reader, mayScroll);
    const wanted = this.wantedColumns(reader, factsOf(counted[start]));
    new RowConsent(reader).learn(reader.offersButtons ? counted.slice(start) : []);

    let at = start ? look.rows.indexOf(counted[start]) : 0;
    for (let index = start; index < counted.length; index++) {
      // A title or a row's details come with the record before them, or with the first.
      const row = counted[index];
      const group: Row[] = [];
      while (at < look.rows.length && look.rows[at] !== counted[index + 1])
        group.push(look.rows[at++]);
      const found = group.filter((each) => this.matches(reader, each, factsOf(each)));
      const described = found.map((each) =>
        describeRow(reader, each, factsOf(each), each === row ? index : undefined, wanted),
      );
      if (this.searched >= MOST.rows || !this.add(described)) return void (this.isFull = true);
      if (found.length) this.first ??= placeOf(window, index);
      if (this.words.length) this.searched += group.filter(({ kind }) => kind !== 'aside').length;
      this.place = placeOf(window, index) + 1;
    }
    this.isFull = this.rows.length >= MAX_ROWS || this.searched >= MOST.rows;
  }

  private add(rows: readonly RowJson[]): boolean {
    const size = rows.reduce((sum, row) => sum + JSON.stringify(row).length + 1, 0);
    const fits = size <= this.room && this.rows.length + rows.length <= MAX_ROWS;
    // In another call's answer a list is cut at a whole row.
    if (!fits && (this.rows.length || this.list.call.room !== undefined)) return false;
    this.rows.push(
      ...(size > this.room ? rows.map((row) => shortened(row, this.room / rows.length)) : rows),
    );
    this.room -= size;
    return true;
  }

  private matches(reader: RowReader, row: Row, facts: readonly Fact[]): boolean {
    if (!this.words.length) return true;
    const holdsAll = (texts: readonly unknown[]): boolean => {
      const text = searchable(texts.filter((each) => typeof each === 'string').join('\n'));
      return this.words.every((word) => text.includes(word));
    };
    const values = facts.map(({ value }) => value);
    return (
      holdsAll(values) || holdsAll([...values, ...reader.buttons(row).map(({ label }) => label)])
    );
  }

  /** A wide grid renders only the columns that are in view. */
  private async factFinder(reader: RowReader, mayScroll: boolean): Promise<(row: Row) => Fact[]> {
    const [first] = reader.window.look.possible;
    const isWide = lacksColumns(first);
    const all = isWide && mayScroll ? await readSideways(this.list, first) : undefined;
    this.isPartial ||= isWide && !all;
    return (row) => {
      const facts = all?.get(row.index!);
      return facts ? reader.withoutSecrets(facts) : reader.facts(row);
    };
  }

  private wantedColumns(reader: RowReader, facts: readonly Fact[]): Set<string> | undefined {
    const { columns } = reader.window.look;
    if (!this.query.columns?.length || !columns) return undefined;
    const keys = [
      ...new Set([
        ...reader.list.hide(columns.named.map(({ key }) => key)),
        ...facts.map(({ key }) => key),
      ]),
    ];
    const matcher = new Matcher(keys, (key) => [key]);
    const found = this.query.columns.map((name) => matcher.find(name));
    const message = `is no column of this list. It has: ${keys.map((key) => JSON.stringify(key)).join(', ')}`;
    const issues = found.flatMap((each, index) =>
      each.length ? [] : { path: `columns.${index}`, message },
    );
    if (issues.length)
      throw this.list.call.failure('invalid_input', 'Nothing was read.', { issues });
    return new Set(found.flat());
  }
}

/** "Müller, Hans" is to find Hans Müller. */
function wordsOf(text: string): string[] {
  const words = searchable(text).split(' ').filter(Boolean);
  const bare = words.map((word) => word.replace(/^["'(]+|["'),.;:|、。]+$/g, '')).filter(Boolean);
  return bare.length ? bare : words;
}

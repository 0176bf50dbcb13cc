import { placeOf } from '../extent/window';
import type { RowReader } from '../calls/row-reader';
import type { ListLook } from '../list-look';
import { rawText, type Row } from '../rows/row';
import { toolsIn } from '../rows/row-buttons';
import type { Fact } from '../rows/row-content';

/** So many rows show which column tells them apart. */
const SAMPLE = 50;
const MAX_NAME_LENGTH = 100;
/** A record's own key, where it has one of the usual ones. */
const ID_KEYS = ['id', '_id', 'uuid', 'key'];
/** Such as `customerId` or `id_cliente`. Further on in a record, it would be another's key. */
const FIRST_ID_KEY = /^(id|ID|Id)([A-Z_]|$)|(_id|Id|ID)$/;

/** All that tells one row's record from others, as it was seen at one time. */
export interface Sighting {
  /** What people would call it: the text of a column in which the rows differ. */
  readonly name: string;
  /** That column. A row that only its cells together tell apart has none. */
  readonly nameKey: string | undefined;
  /** The app's own `toolItem`. */
  readonly declared: string | undefined;
  /** What it says, less the columns that only number the rows. */
  readonly facts: ReadonlyMap<string, string | boolean>;
  /** Its first cells' words. */
  readonly words: readonly string[];
  readonly path: string;
  readonly place: number;
  /** The list's total, or else how many rows it has shown. */
  readonly length: number;
  /** The names of the rows before and after it. */
  readonly neighbours: string;
  readonly reorderings: number;
  /** The object that the row was made for, its key, and its plain members. */
  readonly data: WeakRef<object> | undefined;
  readonly id: unknown;
  readonly members: string;
}

interface Naming {
  readonly key: string | undefined;
  readonly numbering: ReadonlySet<string>;
}

const namings = new WeakMap<ListLook, Naming>();
/** The same column names the rows for as long as it serves, so that a search for one row changes no item. */
const lastKeys = new WeakMap<object, string | undefined>();

export function sight(reader: RowReader, index: number, path: string): Sighting {
  const { window, list } = reader;
  const row = window.counted[index];
  const { key, numbering } = namingOf(reader);
  const facts = reader.facts(row).filter((fact) => !numbering.has(fact.key));
  const data = window.look.dataOf(row);
  const object = data instanceof Object ? (data as Record<string, unknown>) : undefined;
  const declared = toolsIn(reader.parts(row)).item;
  const beside = [index - 1, index + 1].flatMap((at) => window.counted[at] ?? []);
  return {
    name: declared ?? nameOf(reader, row),
    nameKey: key,
    declared,
    facts: new Map(facts.map((fact) => [fact.key, fact.value])),
    words: wordsIn(facts),
    path,
    place: placeOf(window, index),
    length: window.total ?? window.end,
    neighbours: beside.map((each) => nameOf(reader, each)).join('\n'),
    reorderings: list.memory.reorderings,
    data: object && new WeakRef(object),
    id: object && idOf(object),
    members: object ? Object.values(object).filter(isPlain).join('\n') : '',
  };
}

export function nameOf(reader: RowReader, row: Row): string {
  const { key, numbering } = namingOf(reader);
  const facts = reader.facts(row);
  const own = wordsIn(facts.filter((fact) => fact.key === key));
  const all = (): string[] => wordsIn(facts.filter((fact) => !numbering.has(fact.key)));
  const name = own[0] ?? (all().join(' | ') || facts.map(({ value }) => value).join(' | '));
  return name.slice(0, MAX_NAME_LENGTH) || 'row';
}

/** Whether no other row of a list that is all on the page says the same. */
export function isOnlyOne({ window }: RowReader, index: number): boolean {
  const { counted, offset, paging, virtual, more } = window;
  if (offset || virtual || more || (paging && paging.total > paging.size)) return false;
  const words = (row: Row): string => rawText(row).replace(/^\W*\d+/, '');
  const own = words(counted[index]);
  return counted.every((row, at) => at === index || words(row) !== own);
}

function namingOf(reader: RowReader): Naming {
  const { window, list } = reader;
  let naming = namings.get(window.look);
  if (naming) return naming;
  const rows = window.counted.slice(0, SAMPLE).filter(({ kind }) => kind !== 'aside');
  const sample = rows.map((row) => new Map(reader.facts(row).map((fact) => [fact.key, fact])));
  const keys = [...(sample[0]?.keys() ?? [])];
  const column = (key: string): Fact[] => sample.flatMap((facts) => facts.get(key) ?? []);
  const numbering = new Set(keys.filter((key) => countsRows(column(key), window.offset)));
  const tellsApart = (key: string): boolean =>
    !numbering.has(key) && new Set(wordsIn(column(key))).size === sample.length;
  naming = { key: [lastKeys.get(list.memory) ?? [], keys].flat().find(tellsApart), numbering };
  if (naming.key !== undefined) lastKeys.set(list.memory, naming.key);
  namings.set(window.look, naming);
  return naming;
}

/** Numbers that go up or down by one would mean another record once a row has gone. */
function countsRows(column: readonly Fact[], offset: number): boolean {
  const numbers = column.map(({ value }) => Number(/^\W*(\d+)\W*$/.exec(`${value}`)?.[1]));
  if (numbers.length === 1) return [0, 1, offset + 1].includes(numbers[0]);
  return [1, -1].some((step) =>
    numbers.every((number, index) => number === numbers[0] + step * index),
  );
}

function wordsIn(facts: readonly Fact[]): string[] {
  return facts.flatMap(({ value, isButtons }) => {
    const words =
      typeof value === 'string' &&
      !isButtons &&
      value.replace(/\[([x ]|graphic|icon: [^\]]*)\]/g, '').trim();
    return words || [];
  });
}

function idOf(record: Record<string, unknown>): unknown {
  const first = Object.keys(record)
    .slice(0, 1)
    .filter((name) => FIRST_ID_KEY.test(name));
  return [...ID_KEYS, ...first].map((name) => record[name]).find(isPlain);
}

function isPlain(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'number';
}

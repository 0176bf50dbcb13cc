import { Matcher } from 'ngx-model-context/internal/spellings';
import { MOST, type OpenList } from '../calls/open-list';
import { RowReader } from '../calls/row-reader';
import type { Window } from '../extent/window';
import type { Mover } from '../moves/mover';
import type { Row } from '../rows/row';
import { toolsIn } from '../rows/row-buttons';
import { isSameRecord, type Item, itemsOf, sightingOf } from './items';
import { isOnlyOne, nameOf } from './sighting';

const MAX_LISTED = 20;

/** An item's row, as it is on the page now. */
export interface Found {
  readonly reader: RowReader;
  readonly index: number;
  readonly row: Row;
}

/** The record that an agent means: one that it has read, or else a row of that name on the page. */
export function itemMeant(list: OpenList, sent: string, path: string): Item {
  const items = itemsOf(list);
  const known = items.find(sent);
  if (known.length === 1) return known[0];
  if (known.length)
    throw refusal(
      list,
      path,
      'fits several rows. Send one of',
      known.map(({ item }) => item),
    );

  const reader = new RowReader(list, list.window());
  const rows = recordsIn(reader.window);
  const namesOf = (index: number): string[] => {
    const row = reader.window.counted[index];
    return [toolsIn(reader.parts(row)).item ?? nameOf(reader, row)];
  };
  const named = new Matcher(rows, namesOf).find(sent);
  if (named.length === 1) return items.itemFor(reader, named[0]);
  const listed = (named.length ? named : rows)
    .slice(0, MAX_LISTED)
    .map((index) => items.itemFor(reader, index).item);
  const problem = named.length
    ? 'fits several rows. Send one of'
    : `is no item that was read. Use find in ${list.name}, or send one of`;
  throw refusal(list, path, problem, listed);
}

export function refusal(
  list: OpenList,
  path: string,
  problem: string,
  names: readonly string[],
): unknown {
  const listed = names
    .slice(0, MAX_LISTED)
    .map((name) => JSON.stringify(name))
    .join(', ');
  return list.call.failure('invalid_input', 'Nothing was pressed.', {
    issues: [{ path, message: `${problem}: ${listed || 'none'}` }],
  });
}

/** The item's row among those on the page, if exactly one is known to be it. */
export function rowOf(item: Item, reader: RowReader): Found | undefined {
  const { window } = reader;
  const object = item.seen.data?.deref();
  const own =
    object &&
    window.counted.findIndex((row) => row.kind !== 'aside' && window.look.dataOf(row) === object);
  // Most rows need not be read to be ruled out.
  const mayBe = (index: number): boolean =>
    reader
      .facts(window.counted[index])
      .some(
        ({ key, value }) =>
          item.seen.facts.get(key) === value && (item.seen.nameKey ?? key) === key,
      ) || item.seen.declared !== undefined;
  const candidates = own !== undefined && own >= 0 ? [own] : recordsIn(window).filter(mayBe);
  const same = candidates.filter((index) =>
    isSameRecord(item, sightingOf(reader, index), () => isOnlyOne(reader, index)),
  );
  return same.length === 1 ? { reader, index: same[0], row: window.counted[same[0]] } : undefined;
}

/** Brings an item's record onto the page: from where it was read, or from wherever it has moved to. */
export async function goToRecord(
  list: OpenList,
  mover: Mover,
  item: Item,
  path: string,
): Promise<Found> {
  const start = list.window();
  const lookIn = (window: Window): Found | undefined =>
    window.isBehind ? undefined : rowOf(item, new RowReader(list, window));
  let found = lookIn(start);
  const moves = start.isReversible || start.onward;
  const { place } = item.seen;
  if (!found && moves && (place >= start.offset || mover.canGoBack(start)))
    found = lookIn(await mover.show(place));
  if (!found && start.isReversible) {
    await mover.walk(
      0,
      (window) => !(found = lookIn(window)) && window.end < MOST.rows && !list.isOverdue,
    );
    if (!found) await mover.show(start.offset);
  }
  if (found) return found;
  const message = `"${item.item}" has gone from the list, or has changed and cannot be told from others. Use find in ${list.name}`;
  throw list.call.failure('invalid_input', 'Nothing was pressed.', { issues: [{ path, message }] });
}

function recordsIn({ counted }: Window): number[] {
  return counted.flatMap(({ kind }, index) => (kind === 'aside' ? [] : index));
}

import { Matcher } from 'ngx-model-context/internal/spellings';
import { PageUrl } from 'ngx-model-context/internal/util';
import type { OpenList } from '../calls/open-list';
import type { RowReader } from '../calls/row-reader';
import type { ListMemory } from '../list-memory';
import { isOnlyOne, sight, type Sighting } from './sighting';

/** A record that an agent has been told of. */
export interface Item {
  /** What the agent calls it. It never comes to mean another record. */
  readonly item: string;
  /** As it was last seen. */
  seen: Sighting;
  /** Another record has been seen that says all the same. */
  hasTwin: boolean;
}

const byList = new WeakMap<ListMemory, Items>();

export function itemsOf({ memory }: OpenList): Items {
  const items = byList.get(memory) ?? new Items();
  byList.set(memory, items);
  return items;
}

/** Keeps what each `item` of one list meant when it was read. */
export class Items {
  private readonly byItem = new Map<string, Item>();
  /** By the column that named them, and its text. */
  private readonly byName = new Map<string | undefined, Map<string, Item[]>>();

  /** The item for a row that is about to be told of: the one that its record has, or a new one. */
  itemFor(reader: RowReader, index: number): Item {
    const seen = sightingOf(reader, index);
    const namesakes = [...this.byName].flatMap(
      ([key, names]) => names.get(nameUnder(key, seen)) ?? [],
    );
    const known = namesakes.find((each) =>
      isSameRecord(each, seen, () => isOnlyOne(reader, index)),
    );
    if (known) {
      known.seen = { ...seen, nameKey: known.seen.nameKey, name: known.seen.name };
      return known;
    }
    const twins = namesakes.filter((each) => saysTheSame(each.seen, seen));
    for (const twin of twins) twin.hasTwin = true;
    const item = { item: this.newName(seen), seen, hasTwin: twins.length > 0 };
    const key = seen.declared === undefined ? seen.nameKey : undefined;
    const names = this.byName.get(key) ?? new Map<string, Item[]>();
    this.byName.set(
      key,
      names.set(nameUnder(key, seen), [...(names.get(nameUnder(key, seen)) ?? []), item]),
    );
    this.byItem.set(item.item, item);
    return item;
  }

  /** More than one means that the text does not tell them apart. */
  find(sent: string): Item[] {
    const exact = this.byItem.get(sent);
    return exact
      ? [exact]
      : new Matcher([...this.byItem.values()], ({ item }) => [item]).find(sent);
  }

  /** The app's own `toolItem` stays as it is, since its button tools take that. */
  private newName({ name, words, declared }: Sighting): string {
    if (declared !== undefined) return declared;
    const others = words.filter((word) => !name.includes(word)).slice(0, 2);
    const names = [
      name,
      ...others.map((_, count) => [name, ...others.slice(0, count + 1)].join(' | ')),
    ];
    let free = names.find((each) => !this.byItem.has(each));
    for (let count = 2; !free; count++)
      if (!this.byItem.has(`${name} (${count})`)) free = `${name} (${count})`;
    return free;
  }
}

export function sightingOf(reader: RowReader, index: number): Sighting {
  return sight(reader, index, reader.list.call.injector.get(PageUrl).path());
}

function nameUnder(key: string | undefined, seen: Sighting): string {
  return key === undefined ? (seen.declared ?? seen.words.join(' | ')) : `${seen.facts.get(key)}`;
}

/** Whether there is evidence that a row is an item's record. A namesake is none. */
export function isSameRecord(
  { seen: was, hasTwin }: Item,
  now: Sighting,
  isOnlyOne: () => boolean,
): boolean {
  if (was.path !== now.path) return false;
  if (was.declared !== undefined && now.declared !== undefined && was.declared !== now.declared)
    return false;
  if (now.data && was.data?.deref() === now.data.deref()) return true;
  const isAlike = saysTheSame(was, now);
  const key = was.nameKey;
  const hasName =
    was.declared !== undefined
      ? was.declared === now.declared
      : key !== undefined && was.facts.get(key) === now.facts.get(key);
  if (!isAlike && !hasName) return false;
  if (was.id !== undefined && now.id !== undefined) return was.id === now.id;

  const hasStayed =
    was.place === now.place && was.length === now.length && was.neighbours === now.neighbours;
  // One that has changed is known by its name between the same neighbours.
  if (hasStayed) return isAlike || was.neighbours !== '';
  if (!isAlike || hasTwin || was.members !== now.members) return false;
  const mayHaveMoved =
    was.reorderings !== now.reorderings ||
    Math.abs(was.place - now.place) <= Math.abs(was.length - now.length);
  return mayHaveMoved || isOnlyOne();
}

/** A wide grid, or a change in which column numbers the rows, leaves only some cells to compare. */
function saysTheSame(a: Sighting, b: Sighting): boolean {
  const shared = [...a.facts].filter(([key]) => b.facts.has(key));
  return shared.length > 0 && shared.every(([key, value]) => b.facts.get(key) === value);
}

import { contentOf, isSameValue } from '../journal/content';
import type { Author, Edit } from '../journal/edit';
import type { Journal } from '../journal/journal';
import { firstOf } from '../journal/returned-rows';
import type { Field } from '../models/field';
import { allSlots, type ListSlot, type Slot } from '../survey/slot';

/** One row of a list, wherever it has moved. */
export interface Row {
  slot: Slot;
  /** Its fields' values and last edits, as of the last look. */
  values: unknown[];
  edits: (Edit | undefined)[];
  /** The model's own row, from before any agent wrote in it. */
  original: unknown;
  readonly addedBy: Author | undefined;
  removedBy?: Author;
}

/** What has become of a list's rows since an agent's first unsaved call. */
export class RowHistory {
  /** In their order, with those that have gone. */
  rows: Row[] = [];
  /** Who has added, removed or moved rows. */
  readonly arrangers = new Set<Author>();

  constructor(
    public list: ListSlot,
    private readonly journal: Journal,
  ) {
    this.follow(list, undefined);
  }

  get present(): Row[] {
    return this.rows.filter(({ removedBy }) => !removedBy);
  }

  /** Takes in the list as it is now. `pressed` is what the user clicked since the last look. */
  follow(list: ListSlot, author: Author | undefined, pressed?: Row): void {
    const before = this.present;
    const matches = this.match(list.rows, author === 'agent' ? undefined : { pressed });
    const now = list.rows.map((slot, index): Row => {
      const row = matches[index] ?? {
        slot,
        values: [],
        edits: [],
        original: null,
        addedBy: author,
      };
      const fields = valueSlotsOf(slot);
      if (firstOf(row.slot.field) !== firstOf(slot.field)) this.journal.move(row.edits, fields);
      row.slot = slot;
      row.removedBy = undefined;
      row.values = valuesOf(slot);
      row.edits = fields.map((each) => this.journal.lastEdit(each));
      const isWrittenIn = row.edits.some((edit) => this.journal.agentEditsUpTo(edit).length);
      if (!isWrittenIn || row.addedBy === 'agent') row.original = list.field.rows?.()[index];
      return row;
    });
    this.list = list;
    if (isSameValue(now, before)) return;

    if (author) this.arrangers.add(author);
    const staying = new Set(now);
    // A row that has gone keeps its place behind the one that it followed.
    for (const [index, row] of this.rows.entries()) {
      if (staying.has(row)) continue;
      row.removedBy ??= author;
      now.splice(now.indexOf(this.rows[index - 1]) + 1, 0, row);
    }
    this.rows = now;
  }

  /**
   * A row is known by its field. But under `track $index`, and in an array of plain values, fields
   * stay where they are and the values move, so after anybody but an agent the values tell.
   */
  private match(slots: readonly Slot[], moved?: { pressed?: Row }): (Row | undefined)[] {
    const { present } = this;
    const byField = new Map(this.rows.map((row) => [firstOf(row.slot.field), row]));
    for (const row of present) byField.set(firstOf(row.slot.field), row);
    const own = slots.map(({ field }) => byField.get(firstOf(field)));
    if (!moved || own.some((row, index) => row && row !== present[index])) return own;

    const values = slots.map(valuesOf);
    const holds = (row: Row | undefined, index: number): boolean =>
      isSameValue(row?.values, values[index]);
    // Of two rows that look alike, only the click tells which one went.
    const others = present.filter((row) => row !== moved.pressed);
    if (others.length === slots.length && others.every(holds)) return others;

    const free = new Set(present.filter((row, index) => !holds(row, index)));
    const take = (row: Row | undefined): Row | undefined => (free.delete(row!) ? row : undefined);
    return own
      .map((row, index) =>
        holds(row, index) ? row : take([...free].find((each) => holds(each, index))),
      )
      .map((row, index) => row ?? take(own[index]));
  }
}

/** The histories of all a form's lists. */
export class RowHistories {
  private byList = new Map<Field, RowHistory>();
  private pressed: Row | undefined;

  constructor(private readonly journal: Journal) {}

  /** Outer lists first. */
  get all(): RowHistory[] {
    return [...this.byList.values()];
  }

  /** With no author, the journal says whether a list's change was the user's or the app's. */
  follow(root: Slot, author?: 'agent'): void {
    const before = this.byList;
    this.byList = new Map();
    for (const slot of allSlots(root)) {
      if (slot.kind !== 'list') continue;
      const history = before.get(firstOf(slot.field));
      const isUsers = [slot, ...slot.rows].some((each) => this.journal.holdsUsers(each, 0));
      history?.follow(slot, author ?? (isUsers ? 'user' : 'app'), this.pressed);
      this.byList.set(firstOf(slot.field), history ?? new RowHistory(slot, this.journal));
    }
    this.pressed = undefined;
  }

  /** Notes the row that a click is in: the only one in the nearest part of the page that has any. */
  noteClick(path: readonly Element[]): void {
    const rows = this.all.flatMap(({ present }) => present);
    for (const holder of path) {
      const inside = rows.filter(({ slot }) => holder.contains(slot.elements[0] ?? null));
      if (!inside.length) continue;
      this.pressed = inside.length === 1 ? inside[0] : undefined;
      return;
    }
  }

  clear(): void {
    this.byList.clear();
  }
}

export function valueSlotsOf(row: Slot): Slot[] {
  return allSlots(row).filter(({ kind }) => kind === 'value');
}

function valuesOf(row: Slot): unknown[] {
  return valueSlotsOf(row).map(({ kind, field }) => contentOf(kind, field));
}

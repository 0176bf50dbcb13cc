import type { Field } from '../../models/field';
import { firstOf } from '../returned-rows';
import { isSameValue } from '../same-value';
import { allSlots, type Slot } from '../survey/slot';

const REMOVED = Symbol();

/** A form's values at one moment, offered or not. */
export class Snapshot {
  private readonly slots: readonly Slot[];
  private readonly contents: Map<Field, unknown>;

  constructor(readonly root: Slot) {
    this.slots = allSlots(root).filter(({ kind }) => kind !== 'group');
    this.contents = new Map(this.slots.map((slot) => [slot.field, contentOf(slot)]));
  }

  /** Whether every value and row is still what it was. */
  stillHolds(): boolean {
    return !this.slots.some((slot) => this.differsAt(slot));
  }

  /** Its slots whose value or rows are no longer what they were. */
  changed(): Slot[] {
    return this.slots.filter((slot) => this.differsAt(slot) && contentOf(slot) !== REMOVED);
  }

  /** A control that has joined the form since counts as changed only if it holds something. */
  differsAt(slot: Slot): boolean {
    if (slot.kind === 'group') return false;
    const now = contentOf(slot);
    if (this.contents.has(slot.field)) return !isSameValue(now, this.contents.get(slot.field));
    return Array.isArray(now) ? now.length > 0 : Boolean(now);
  }
}

/** A field's value, or a list's rows. */
export function contentOf({ kind, field }: Pick<Slot, 'kind' | 'field'>): unknown {
  try {
    return kind === 'value' ? field.value() : field.children().map(([, row]) => firstOf(row));
  } catch {
    // Angular throws for a field whose row has been removed.
    return REMOVED;
  }
}

import type { Field } from '../../models/field';
import { readValues } from '../survey/read-values';
import { allSlots, isOffered, partsOf, type Slot } from '../survey/slot';

/** A form's values at one moment, offered or not. Only offered ones ever leave it. */
export class Snapshot {
  private readonly values = new Map<Field, unknown>();
  private readonly rows = new Map<Field, Field[]>();

  constructor(readonly root: Slot) {
    for (const slot of allSlots(root)) {
      if (slot.kind === 'value') this.values.set(slot.field, slot.field.value());
      if (slot.kind === 'list') this.rows.set(slot.field, rowFields(slot));
    }
  }

  /** Whether every value is still what it was. */
  stillHolds(): boolean {
    try {
      return [...this.values].every(([field, value]) => isSame(field.value(), value));
    } catch {
      // Angular throws for a field whose row has been removed.
      return false;
    }
  }

  /** The offered values that differ now, by path. A list whose rows have moved comes whole. */
  changesIn(slot: Slot, changes: Record<string, unknown> = {}): Record<string, unknown> {
    if (!isOffered(slot)) return changes;
    const { field } = slot;
    const hasChanged =
      slot.kind === 'value'
        ? !isSame(field.value(), this.values.has(field) ? this.values.get(field) : blank(field))
        : slot.kind === 'list' && !isSame(rowFields(slot), this.rows.get(field) ?? []);
    if (hasChanged) changes[slot.path.join('.')] = readValues(slot) ?? null;
    else for (const part of partsOf(slot)) this.changesIn(part, changes);
    return changes;
  }
}

function rowFields(slot: Slot): Field[] {
  return partsOf(slot).map((row) => row.field);
}

/** A control that has joined the form since counts as changed only if it holds something. */
function blank(field: Field): unknown {
  return field.value() ? undefined : field.value();
}

function isSame(a: unknown, b: unknown): boolean {
  if (a instanceof Date && b instanceof Date) return Object.is(a.getTime(), b.getTime());
  if (!Array.isArray(a) || !Array.isArray(b)) return Object.is(a, b);
  return a.length === b.length && a.every((item, index) => Object.is(item, b[index]));
}

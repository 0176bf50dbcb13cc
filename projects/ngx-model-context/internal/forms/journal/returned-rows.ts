import type { Field } from '../models/field';
import { partsOf, type Slot } from '../survey/slot';

// A Signal Form makes new fields for a row that was removed and is put back. What is known of the
// old fields, such as who entered their values, holds for the new ones.
const FIRST = new WeakMap<Field, Field>();
const LATEST = new WeakMap<Field, Field>();

/** Links the fields of a list's removed rows to those that stand in their places again. */
export function linkReturned(removed: readonly Slot[], holder: Field): void {
  const children = new Map(removed.length ? holder.children() : []);
  for (const slot of removed) {
    const field = children.get(String(slot.path.at(-1)));
    if (!field || field === slot.field) continue;
    const first = firstOf(slot.field);
    FIRST.set(field, first);
    LATEST.set(first, field);
    linkReturned(partsOf(slot), field);
  }
}

/** The same for a field, however often its row has gone and come back. */
export function firstOf(field: Field): Field {
  return FIRST.get(field) ?? field;
}

/** The field that stands in this one's place now. */
export function latestOf(field: Field): Field {
  return LATEST.get(firstOf(field)) ?? field;
}

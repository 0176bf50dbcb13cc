import type { Field } from '../models/field';

// A Signal Form makes new fields for a row that was removed and is put back. What is known of the
// old fields, such as who entered their values, holds for the new ones.
const FIRST = new WeakMap<Field, Field>();
const LATEST = new WeakMap<Field, Field>();

export function link(old: Field, now: Field): void {
  FIRST.set(now, firstOf(old));
  LATEST.set(firstOf(old), now);
}

/** The same for a field, however often its row has gone and come back. */
export function firstOf(field: Field): Field {
  return FIRST.get(field) ?? field;
}

/** The field that stands in this one's place now. */
export function latestOf(field: Field): Field {
  return LATEST.get(firstOf(field)) ?? field;
}

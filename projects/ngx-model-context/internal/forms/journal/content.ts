import type { Field } from '../models/field';
import type { Slot } from '../survey/slot';
import { firstOf } from './returned-rows';

/** A value or a list. A group has no content of its own. */
export type Holder = Pick<Slot, 'kind' | 'field'>;

export const REMOVED = Symbol();

/** A field's value, or a list's rows. */
export function contentOf(kind: Holder['kind'], field: Field): unknown {
  try {
    return kind === 'value' ? field.value() : field.children().map(([, row]) => firstOf(row));
  } catch {
    // Angular throws for a field whose row has been removed.
    return REMOVED;
  }
}

/** Dates and lists are compared by what they hold, and all else by identity. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a instanceof Date && b instanceof Date) return Object.is(a.getTime(), b.getTime());
  if (!Array.isArray(a) || !Array.isArray(b)) return Object.is(a, b);
  return a.length === b.length && a.every((item, index) => isSameValue(item, b[index]));
}

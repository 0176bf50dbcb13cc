import { isOffered, type Slot } from './slot';

/** The offered values, as an agent would send them. `undefined` where there are none. */
export function readValues(slot: Slot): unknown {
  if (!isOffered(slot)) return undefined;
  if (slot.kind === 'value') return slot.type!.toJson(slot.field.value() ?? null);
  if (slot.kind === 'list') {
    // Each row keeps its position, and `{}` would leave it alone.
    return slot.rows.map(readValues).map((row) => (row === undefined ? {} : row));
  }
  const entries = [...slot.children].map(([key, child]) => [key, readValues(child)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

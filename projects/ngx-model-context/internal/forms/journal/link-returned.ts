import type { Field } from '../models/field';
import { partsOf, type Slot } from '../survey/slot';
import { link } from './returned-rows';

/** Links the fields of a list's removed rows to those that stand in their places again. */
export function linkReturned(removed: readonly Slot[], holder: Field): void {
  const children = new Map(removed.length ? holder.children() : []);
  for (const slot of removed) {
    const field = children.get(String(slot.path.at(-1)));
    if (!field || field === slot.field) continue;
    link(slot.field, field);
    linkReturned(partsOf(slot), field);
  }
}

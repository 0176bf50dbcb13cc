import { isPlainObject } from 'ngx-model-context/internal/util';
import type { Journal } from '../journal/journal';
import { allSlots, isOffered, type Slot } from '../survey/slot';

/**
 * The part of a call's input that the app has overwritten since the fill, as when the lookup of a
 * product sets its price. A call that changed nothing else has none: the app has corrected that value.
 */
export function overwrittenInput(
  root: Slot,
  input: unknown,
  journal: Journal,
  { start, filled }: { start: number; filled: number },
): unknown {
  const isChanged = (slot: Slot): boolean => journal.differsFrom(slot, filled);
  const isOverwritten = (slot: Slot): boolean =>
    isOffered(slot) && isChanged(slot) && !journal.wasEditedByUser(slot.field, start);
  const isIntact = (slot: Slot): boolean => {
    const write = slot.kind === 'value' ? journal.standing(slot) : undefined;
    return write?.author === 'agent' && write.time >= start && !isChanged(slot);
  };

  const partOf = (slot: Slot | undefined, sent: unknown): unknown => {
    if (!slot || sent === undefined) return undefined;
    if (slot.kind === 'value') return isOverwritten(slot) ? sent : undefined;
    if (slot.kind === 'list') {
      // Rows are sent by position, so rows that have come or gone are left as the app has them.
      if (!Array.isArray(sent) || isChanged(slot)) return undefined;
      const rows = slot.rows.map((row, index) => partOf(row, sent[index]));
      return rows.some((row) => row !== undefined)
        ? rows.map((row, index) => row ?? (slot.rows[index].kind === 'group' ? {} : sent[index]))
        : undefined;
    }
    const entries = Object.entries(isPlainObject(sent) ? sent : {})
      .map(([key, value]) => [key, partOf(slot.children.get(key), value)])
      .filter(([, value]) => value !== undefined);
    return entries.length ? Object.fromEntries(entries) : undefined;
  };
  const overwritten = partOf(root, input);
  return overwritten && allSlots(root).some(isIntact) ? overwritten : undefined;
}

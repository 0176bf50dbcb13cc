import { readValues } from '../survey/read-values';
import { allSlots, isOffered, partsOf, type Slot } from '../survey/slot';
import { contentOf, isSameValue } from './content';
import type { Journal } from './journal';

type ByPath = Record<string, unknown>;

/** What the agent must be told beside an outcome. Each member is there only if it holds something. */
export interface Changes {
  readonly changedByApp?: ByPath;
  readonly changedByUser?: ByPath;
}

/** The times of one call. `filled` is missing if its fill did not come to an end. */
export interface CallTimes {
  readonly start: number;
  readonly filled?: number;
}

/** Who changed what: the user since the agent last heard, and the app since the call sent its values. */
export function changesIn(root: Slot, journal: Journal, { start, filled }: CallTimes): Changes {
  const changes = { changedByApp: {} as ByPath, changedByUser: {} as ByPath };

  // A list whose rows have moved comes whole.
  const collect = (slot: Slot, isInChangedList: boolean): void => {
    if (!isOffered(slot)) return;
    const write = slot.kind === 'group' ? undefined : journal.standing(slot);
    const differs = filled !== undefined && journal.differsFrom(slot, filled);
    const tell = (member: keyof Changes): void => {
      changes[member][slot.path.join('.')] = readValues(slot) ?? null;
    };

    if (write?.author === 'user') {
      const isTypedBack = filled !== undefined && write.time >= filled && !differs;
      const isOverwritten = allSlots(slot).some((part) => {
        const inner = journal.standing(part);
        return inner?.author === 'agent' && inner.time > write.time;
      });
      const hasArrived = !isSameValue(contentOf(slot.kind, slot.field), write.previous?.content);
      const isUnheard = write.time >= (journal.heardAt ?? Infinity);
      const isNews = isUnheard && hasArrived && !isTypedBack && !isOverwritten;
      if (isNews) return tell('changedByUser');
    }
    const isApps =
      (differs && write?.author !== 'user') || (write?.isAltered && write.time >= start);
    if (isApps && !isInChangedList) tell('changedByApp');
    for (const part of partsOf(slot)) collect(part, isInChangedList || differs);
  };
  collect(root, false);
  return Object.fromEntries(Object.entries(changes).filter(([, all]) => Object.keys(all).length));
}

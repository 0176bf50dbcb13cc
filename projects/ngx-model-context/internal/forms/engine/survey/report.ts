import type { FieldReport } from 'ngx-model-context/internal/page';
import { allSlots, isOffered, partsOf, patternOf, type Slot } from './slot';

/** For the inspector: each field, and why it is left out. A list's rows stand as one. */
export function reportFields(root: Slot): FieldReport[] {
  const reports = allSlots(root)
    .filter((slot) => slot !== root && !partsOf(slot).length)
    .map((slot) => ({
      path: patternOf(slot.path),
      offered: isOffered(slot),
      ...(slot.leftOut && { reason: slot.leftOut.reason, fix: slot.leftOut.fix }),
    }));
  return [...new Map(reports.map((report) => [JSON.stringify(report), report])).values()];
}

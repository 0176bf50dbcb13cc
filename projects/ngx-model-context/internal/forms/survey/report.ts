import type { FieldReport } from 'ngx-model-context/internal/see';
import { allSlots, isOffered, partsOf, patternOf, type Slot } from './slot';

/** For the inspector and for coverage: each field, and whether it is offered. */
export function reportFields(root: Slot): FieldReport[] {
  return allSlots(root)
    .filter((slot) => slot !== root && !partsOf(slot).length)
    .map((slot) => ({ path: patternOf(slot.path), offered: isOffered(slot), slot }));
}

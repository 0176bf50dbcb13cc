import { holdsSecret, inputsOf } from 'ngx-model-context/internal/see';
import { contentOf } from '../journal/content';
import { type Access, allSlots, type Slot } from './slot';

/** Shorter values would match by chance. */
const SHORTEST = { reserved: 3, other: 4 };

/** The values that no message of the form or the page may pass on. */
export function unofferedTexts(root: Slot, only?: Access): string[] {
  return allSlots(root).flatMap((slot) =>
    slot.kind === 'value' && slot.access !== 'open' && slot.access === (only ?? slot.access)
      ? textsOf(
          contentOf('value', slot.field),
          slot.access === 'reserved' ? SHORTEST.reserved : SHORTEST.other,
        )
      : [],
  );
}

/** The form's secrets, bound to a field or not. Not even the app's own answer may hold one. */
export function secretTexts(root: Slot, form: HTMLElement): string[] {
  const values = allSlots(root).filter((slot) => slot.kind === 'value');
  const exposed = values.flatMap((slot) => (slot.access === 'open' ? slot.elements : []));
  const inputs = inputsOf(form).filter(
    (input) => holdsSecret(input) && !exposed.some((each) => each.contains(input)),
  );
  return [
    ...values.filter((slot) => slot.isSecret).map(({ field }) => contentOf('value', field)),
    ...inputs.map((input) => (input as HTMLInputElement).value),
  ].flatMap((value) => textsOf(value, SHORTEST.reserved));
}

function textsOf(value: unknown, shortest: number): string[] {
  return [value]
    .flat()
    .filter((each) => typeof each === 'string' || typeof each === 'number')
    .map(String)
    .filter((text) => text.length >= shortest);
}

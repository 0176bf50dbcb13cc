import type { Issue } from 'ngx-model-context/internal';
import type { Field, FieldError } from '../models/field';
import { allSlots, isOffered, type Slot } from '../survey/slot';
import { unofferedTexts } from '../survey/withheld';
import { sentence } from './error-wording';

/** A form's errors, by who can correct them. */
export interface FormErrors {
  /** On offered fields or their groups. */
  readonly issues: readonly Issue[];
  /** On fields that are shown, and that only the user can fill. */
  readonly forUser: readonly Slot[];
  /** Whether there are any on fields that are not shown. */
  readonly onUnshown: boolean;
  readonly fields: readonly Field[];
}

/** `earlier` are unoffered values that the form has held, and that a message may still quote. */
export function formErrors(root: Slot, earlier: readonly string[] = []): FormErrors {
  const slots = allSlots(root);
  const failing = slots
    .map((slot) => ({ slot, errors: slot.field.errors(slot.kind === 'value') }))
    .filter(({ errors }) => errors.length);
  const unsaid = failing.length ? [...earlier, ...unofferedTexts(root)] : [];

  const issues: Issue[] = [];
  const others: Slot[] = [];
  for (const { slot, errors } of failing) {
    if (slot !== root && !isOffered(slot)) others.push(slot);
    else {
      const messages = new Set(
        errors.map((error) =>
          sentence(withoutSecretLimits(error, slot), slot.field.value(), unsaid),
        ),
      );
      for (const message of messages) issues.push({ path: slot.path.join('.'), message });
    }
  }
  const forUser = others.filter(isShown);
  const fields = failing.map(({ slot }) => slot.field);
  return { issues, forUser, onUnshown: others.length > forUser.length, fields };
}

/** All the errors as issues. Those on fields that are not offered say only who must act. */
export function allIssues({ issues, forUser, onUnshown }: FormErrors): Issue[] {
  const message = 'the user must correct this';
  return [
    ...issues,
    ...forUser.map((slot) => ({ path: slot.path.join('.'), message })),
    ...(onUnshown
      ? [{ path: '', message: 'the user must correct a field that is not shown' }]
      : []),
  ];
}

/** The app's own words may name the limit too. */
function withoutSecretLimits(error: FieldError, slot: Slot): FieldError {
  const isLimit = /^(min|max)(date|length)?$|picker(min|max)$|^pattern$/i.test(error.kind);
  return slot.kind === 'value' && slot.hidesLimits && isLimit
    ? { kind: error.kind, details: {} }
    : error;
}

function isShown(slot: Slot): boolean {
  return allSlots(slot).some((each) => each.kind === 'value' && each.isShown);
}

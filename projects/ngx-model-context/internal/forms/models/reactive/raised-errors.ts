import type { AbstractControl, ValidationErrors } from '@angular/forms';

/** The kinds of error that each control has been seen to have. */
const raised = new WeakMap<AbstractControl, Set<string>>();

/**
 * A control's errors, less the flags that have come down. A validator that gave `{ incomplete: true }`
 * may give `{ incomplete: false }` for a good value, which `hasError` reads as no error. One that has
 * only ever been false, such as `{ isValid: false }`, is an error.
 */
export function raisedErrors(
  control: AbstractControl,
): [kind: string, details: ValidationErrors[string]][] {
  const errors = Object.entries(control.errors ?? {});
  if (!errors.length) return errors;
  const kinds = raised.get(control) ?? new Set();
  raised.set(control, kinds);
  for (const [kind, details] of errors) if (details === true) kinds.add(kind);
  return errors.filter(([kind, details]) => details !== false || !kinds.has(kind));
}

/** Goes ahead of a write, which may bring down the flags of the control and of its groups. */
export function noteErrors(control: AbstractControl | null): void {
  for (let each = control; each; each = each.parent) raisedErrors(each);
}

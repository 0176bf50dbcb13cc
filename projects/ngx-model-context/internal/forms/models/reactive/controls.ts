import type { AbstractControl, FormArray, FormGroup } from '@angular/forms';

// By shape, since importing the classes would put them in every visitor's first download.

export function isList(control: AbstractControl): control is FormArray {
  return Array.isArray((control as FormArray).controls);
}

export function childControls(control: AbstractControl): [string, AbstractControl][] {
  return Object.entries((control as FormGroup).controls ?? {});
}

/** The control and all in it. */
export function allControls(
  control: AbstractControl,
  found: AbstractControl[] = [],
): AbstractControl[] {
  found.push(control);
  for (const [, child] of childControls(control)) allControls(child, found);
  return found;
}

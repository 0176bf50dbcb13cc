import { AbstractControl, FormArray, FormControl, FormGroup } from '@angular/forms';

const CHANGES = /^(set|patch|reset|mark|update|enable$|disable$|add|remove|clear|push|insert)/;

/**
 * Runs work while no control can be changed. A "repeat your email" validator calls `setErrors` on
 * its sibling, and would otherwise make two equal addresses differ when it is shown a trial value.
 */
export function withFormsFrozen<T>(work: () => T): T {
  const methods = [AbstractControl, FormControl, FormGroup, FormArray].flatMap(({ prototype }) =>
    Object.entries(Object.getOwnPropertyDescriptors(prototype))
      .filter(([name, { value }]) => CHANGES.test(name) && typeof value === 'function')
      .map(([name, { value }]) => ({ prototype, name, value })),
  );
  for (const { prototype, name } of methods) Reflect.set(prototype, name, ignore);
  try {
    return work();
  } finally {
    for (const { prototype, name, value } of methods) Reflect.set(prototype, name, value);
  }
}

function ignore(): void {
  return undefined;
}

import type { AbstractControl } from '@angular/forms';
import { wrap } from 'ngx-model-context/internal/util';

const CHANGES = /^(set|patch|reset|mark|update|enable$|disable$|add|remove|clear|push|insert)/;

/**
 * Runs work while no control can be changed. A "repeat your email" validator calls `setErrors` on
 * its sibling, and would otherwise make two equal addresses differ when it is shown a trial value.
 */
export function withFormsFrozen<T>(controls: readonly AbstractControl[], work: () => T): T {
  const prototypes = new Set<Record<string, () => void>>();
  for (let each of controls as object[]) {
    while ((each = Object.getPrototypeOf(each)) !== Object.prototype) prototypes.add(each as never);
  }
  const stops = [...prototypes].flatMap((prototype) =>
    Object.entries(Object.getOwnPropertyDescriptors(prototype))
      .filter(([name, { value }]) => CHANGES.test(name) && typeof value === 'function')
      .map(([name]) => wrap(prototype, name, () => undefined)),
  );
  try {
    return work();
  } finally {
    for (const stop of stops) stop();
  }
}

import type { Field } from './field';

/** Whether the field, or any under it, passes the test. */
export function someField(field: Field, test: (each: Field) => boolean): boolean {
  return test(field) || field.children().some(([, child]) => someField(child, test));
}

import type { AbstractControl } from '@angular/forms';
import { allControls, childControls } from './reactive-field';

const MANY_CHILDREN = 32;

/**
 * Has each large group update once, when the returned function is called. A group goes over all its
 * children for each write to one, which for 500 rows freezes the page.
 */
export function holdUpdates(root: AbstractControl): () => void {
  const large = allControls(root).filter((each) => childControls(each).length > MANY_CHILDREN);
  const due = new Set<AbstractControl>();
  for (const group of large) group.updateValueAndValidity = () => void due.add(group);
  return () => {
    for (const group of large) Reflect.deleteProperty(group, 'updateValueAndValidity');
    for (const group of due) group.updateValueAndValidity();
  };
}

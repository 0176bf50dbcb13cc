import type { AbstractControl } from '@angular/forms';
import { wrap } from 'ngx-model-context/internal/util';
import { allControls, childControls } from './controls';

const MANY_CHILDREN = 32;

/**
 * Has each large group update once, when the returned function is called. A group goes over all its
 * children for each write to one, which for 500 rows freezes the page.
 */
export function holdUpdates(root: AbstractControl): () => void {
  const large = allControls(root).filter((each) => childControls(each).length > MANY_CHILDREN);
  const due = new Set<AbstractControl>();
  const stops = large.map((group) =>
    wrap(group, 'updateValueAndValidity', () => void due.add(group)),
  );
  return () => {
    for (const stop of stops) stop();
    for (const group of due) group.updateValueAndValidity();
  };
}

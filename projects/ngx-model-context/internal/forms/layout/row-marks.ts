import type { Path } from 'ngx-model-context/internal';
import type { Field } from '../models/field';
import { CONTROL } from './signs';

/** The smallest thing round a button that also holds what the selector matches. */
export function holderOf(button: Element, selector = CONTROL): Element | null {
  let holder = button.parentElement;
  while (holder && !holder.querySelector(selector)) holder = holder.parentElement;
  return holder;
}

/** Whether an attribute such as `lines.*.parts`, or only `parts`, stands for that path. */
export function names(attribute: string, path: Path): boolean {
  const keys = attribute.split('.');
  const end = path.slice(-keys.length);
  return (
    keys.length === end.length && keys.every((key, index) => key === '*' || key === `${end[index]}`)
  );
}

/** The paths of the lists that are in no row. */
export function listPaths(field: Field, path: Path): Path[] {
  const kind = field.kind();
  if (kind !== 'group') return kind === 'list' ? [path] : [];
  return field.children().flatMap(([key, child]) => listPaths(child, [...path, key]));
}

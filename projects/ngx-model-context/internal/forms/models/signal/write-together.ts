import type { Path } from 'ngx-model-context/internal';
import type { PlannedWrite } from '../form-model';
import type { SignalField } from './signal-field';

type Holder = Record<string | number, unknown>;

/**
 * Puts many values into the model in one update. Each single write copies its group and has Angular
 * go over all of that group's fields, which makes a large form's fill quadratic.
 *
 * If a value locks one of the other fields, their order matters, and the update is undone.
 */
export function writeTogether(root: SignalField, writes: readonly PlannedWrite[]): void {
  const before = root.state.value();
  const copies = new Set<unknown>();
  const copyOf = (holder: unknown): Holder => {
    if (copies.has(holder)) return holder as Holder;
    // A row's identity is a symbol key, which this keeps.
    const copy = Array.isArray(holder) ? [...holder] : Object.assign({}, holder);
    copies.add(copy);
    return copy as Holder;
  };

  const after = copyOf(before);
  for (const { field, path, value } of writes) {
    const held = valueAt(before, path);
    // Under `compatForm` the model holds a control where the field shows its value.
    if (Object.is(held, value) || !Object.is(held, (field as SignalField).state.value())) continue;
    const holder = path
      .slice(0, -1)
      .reduce((outer, key) => (outer[key] = copyOf(outer[key])), after);
    holder[path.at(-1)!] = value;
  }
  root.state.value.set(after);
  if (writes.some(({ field }) => field.isLocked())) root.state.value.set(before);
}

function valueAt(model: unknown, path: Path): unknown {
  return path.reduce((holder, key) => (holder as Holder | undefined)?.[key], model);
}

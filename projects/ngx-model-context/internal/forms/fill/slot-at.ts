import type { Path } from 'ngx-model-context/internal';
import type { Slot } from '../survey/slot';

export function slotAt(root: Slot, path: Path): Slot | undefined {
  return path.reduce<Slot | undefined>((slot, key) => {
    if (slot?.kind === 'list') return slot.rows[Number(key)];
    return slot?.kind === 'group' ? slot.children.get(String(key)) : undefined;
  }, root);
}

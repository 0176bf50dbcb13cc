import { Matcher } from 'ngx-model-context/internal/spellings';
import { readValues } from '../survey/read-values';
import { allSlots, isOffered, type Slot } from '../survey/slot';

/** By path, the labels of the choices that are held, where those say more than their values do. */
export function choiceLabels(root: Slot): Record<string, string | string[]> | undefined {
  const entries = allSlots(root).flatMap((slot) => {
    const choices = slot.kind === 'value' && isOffered(slot) && slot.type!.options;
    if (!choices) return [];
    const held = readValues(slot);
    const keys = [held].flat();
    const titles = keys.map((key) => choices.byKey.get(key)?.title || `${key}`);
    const saysMore = titles.some(
      (title, index) => !new Matcher([title], (each) => [each]).find(`${keys[index]}`).length,
    );
    return saysMore && held !== ''
      ? [[slot.path.join('.'), Array.isArray(held) ? titles : titles[0]]]
      : [];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}

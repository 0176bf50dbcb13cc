import { allSlots, type Slot } from './slot';
import type { Memory } from './survey-context';

/** Shorter text is in a pattern by chance. */
const SHORTEST = 4;

/**
 * Marks the fields that have a limit which is a value that is not offered, as a `pattern` bound to
 * a password or a `max` bound to a balance is. It gives whether there were any.
 */
export function hideSecretLimits(
  root: Slot,
  named: ReadonlyMap<Memory, readonly unknown[]>,
): boolean {
  if (!named.size) return false;
  const values = allSlots(root)
    .filter((slot) => slot.kind === 'value' && slot.access !== 'open')
    .map(({ field }) => field.value())
    .map((value) => (value instanceof Date ? String(Number(value)) : value))
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map(String)
    // As limits, these say nothing of anybody's data.
    .filter((text) => !['', '0', '1'].includes(text));
  const unoffered = new Set(values);
  const long = [...unoffered].filter((text) => text.length >= SHORTEST);

  const reveals = (limit: unknown): boolean => {
    if (!(limit instanceof RegExp))
      return unoffered.has(String(limit instanceof Date ? Number(limit) : limit));
    const spellings = [limit.source, limit.source.replace(/\\(.)/g, '$1')];
    return spellings.some(
      (text) =>
        unoffered.has(text.replace(/^\^|\$$/g, '')) || long.some((value) => text.includes(value)),
    );
  };
  const revealing = [...named].filter(([, limits]) => limits.some(reveals));
  for (const [memory] of revealing) memory.hidesLimits = true;
  return revealing.length > 0;
}

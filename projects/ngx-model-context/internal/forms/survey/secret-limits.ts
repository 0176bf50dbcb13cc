import type { Rules } from '../models/field';
import type { Memory } from './memory';
import { allSlots, type Slot } from './slot';

/** Shorter text is in a pattern by chance. */
const SHORTEST = 4;
const FAR = 25;
/** Nobody computes a limit from a record's number. */
const IDENTIFIER = /(^|_)(id|version)$|[a-z]Id$/;

/** The limits that a field's schema names. */
export interface NamedLimits {
  readonly limits: readonly unknown[];
  readonly areComputed: Rules['areComputed'];
}

/**
 * Marks the fields with a limit that is, or may be computed from, a value that is not offered, as a
 * `pattern` bound to a password or a `max` bound to a balance. It gives whether there were any.
 */
export function hideSecretLimits(root: Slot, named: ReadonlyMap<Memory, NamedLimits>): boolean {
  if (!named.size) return false;
  const hidden = allSlots(root)
    .filter((slot) => slot.kind === 'value' && slot.access !== 'open')
    .map(({ field, path }) => ({ value: field.value(), isId: IDENTIFIER.test(`${path.at(-1)}`) }))
    .filter(({ value }) => value instanceof Date || ['string', 'number'].includes(typeof value))
    .filter(({ value }) => !isTrivial(value));
  const texts = new Set(
    hidden.map(({ value }) => String(value instanceof Date ? Number(value) : value)),
  );
  const long = [...texts].filter((text) => text.length >= SHORTEST);
  const sources = hidden.filter(({ isId }) => !isId).map(({ value }) => value);

  const quotes = (limit: unknown): boolean => {
    if (!(limit instanceof RegExp))
      return texts.has(String(limit instanceof Date ? Number(limit) : limit));
    return [limit.source, limit.source.replace(/\\(.)/g, '$1')].some(
      (text) =>
        texts.has(text.replace(/^\^|\$$/g, '')) || long.some((value) => text.includes(value)),
    );
  };
  const mayFollow = (limit: unknown): boolean => sources.some((value) => mayComeFrom(limit, value));
  const reveals = ({ limits, areComputed }: NamedLimits): boolean =>
    limits
      .filter((limit) => !isTrivial(limit))
      .some(
        (limit) =>
          quotes(limit) || (areComputed ? sources.length : (areComputed ?? mayFollow(limit))),
      );

  const revealing = [...named].filter(([, each]) => reveals(each));
  for (const [memory] of revealing) memory.hidesLimits = true;
  return revealing.length > 0;
}

/** These say nothing of anybody's data. */
function isTrivial(value: unknown): boolean {
  return ['', '0', '1'].includes(String(value));
}

/** For a limit of unknown origin. A round number that is far from the value says next to nothing. */
function mayComeFrom(limit: unknown, value: unknown): boolean {
  if (typeof limit !== 'number') return isDay(limit) && isDay(value);
  if (typeof value !== 'number') return false;
  const ratio = Math.abs(limit / value);
  return Number(limit.toPrecision(2)) !== limit || (ratio < FAR && ratio > 1 / FAR);
}

function isDay(value: unknown): boolean {
  return value instanceof Date || /^\d{4}-\d\d-\d\d/.test(String(value));
}

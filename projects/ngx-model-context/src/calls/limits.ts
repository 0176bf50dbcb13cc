import type { Path } from 'ngx-model-context/internal';
import { failure, invalidInput } from './failure';

export const MAX_CHARACTERS = 1_000_000;
const MAX_DEPTH = 32;
/** As JSON, a character takes 6 at most, and a number with its punctuation fewer than 32. */
const WORST = { character: 6, value: 32 };

/** Throws a failure for a value that is too deep or too long, or holds a `__proto__` key or a rounded integer. */
export function enforceLimits(value: unknown, path: Path = []): void {
  const longest = enforceShape(value, [...path]);
  if (longest > MAX_CHARACTERS && JSON.stringify(value).length > MAX_CHARACTERS) {
    throw failure('too_large', 'The input is longer than 1,000,000 characters as JSON. Send less.');
  }
}

/**
 * It stops at the depth limit, so it is safe on any input, and makes later walks safe.
 * It gives a length that the value's JSON cannot pass, which spares most calls the exact count.
 */
function enforceShape(value: unknown, path: (string | number)[]): number {
  if (typeof value === 'string') return WORST.value + value.length * WORST.character;
  if (typeof value === 'number' && hasLostDigits(value)) {
    const message = 'is an integer past 2^53, which has lost digits: send an id as text';
    throw invalidInput([{ path: path.join('.'), message }]);
  }
  if (typeof value !== 'object' || value === null) return WORST.value;
  if (path.length >= MAX_DEPTH) {
    throw failure('too_large', `The input is nested deeper than ${MAX_DEPTH} levels. Flatten it.`);
  }
  let longest = WORST.value;
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    path.push(key);
    if (key === '__proto__') {
      throw invalidInput([{ path: path.join('.'), message: 'is not allowed: leave it out' }]);
    }
    longest +=
      enforceShape(child, path) + (typeof key === 'string' ? key.length * WORST.character : 0);
    path.pop();
  }
  return longest;
}

/** One such as 6.02e23 was not written out in full, and had no more digits. */
function hasLostDigits(number: number): boolean {
  const size = Math.abs(number);
  return size > Number.MAX_SAFE_INTEGER && (size < 1e21 || Number(size.toPrecision(15)) !== size);
}

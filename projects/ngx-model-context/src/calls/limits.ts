import type { Path } from 'ngx-model-context/internal';
import { failure, invalidInput } from './failure';

export const MAX_RUNNING_CALLS = 64;
const MAX_CHARACTERS = 1_000_000;
const MAX_DEPTH = 32;

/** Throws a failure for a value that is too deep, too long or holds a `__proto__` key. */
export function enforceLimits(value: unknown, path: Path = []): void {
  enforceShape(value, [...path]);
  if (JSON.stringify(value).length > MAX_CHARACTERS) {
    throw failure('too_large', 'The input is longer than 1,000,000 characters as JSON. Send less.');
  }
}

/** It stops at the depth limit, so it is safe on any input, and makes later walks safe. */
function enforceShape(value: unknown, path: (string | number)[]): void {
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= MAX_DEPTH) {
    throw failure('too_large', `The input is nested deeper than ${MAX_DEPTH} levels. Flatten it.`);
  }
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    path.push(key);
    if (key === '__proto__') {
      throw invalidInput([{ path: path.join('.'), message: 'is not allowed: leave it out' }]);
    }
    enforceShape(child, path);
    path.pop();
  }
}

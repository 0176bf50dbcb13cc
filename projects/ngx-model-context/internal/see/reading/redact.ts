import { isPlainObject } from 'ngx-model-context/internal/util';

/** Three digits, as on a card's back, may well be an order's number too. */
const SMALLEST_SECRET_NUMBER = 1000;

/** Text, or all the text in a result, with `[hidden]` in place of each of the secrets. */
export function redact<T>(value: T, secrets: readonly string[]): T {
  // Longest first, or "1234" would leave the rest of "1234 5678" standing.
  const patterns = secrets
    .map((secret) => secret.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((secret) => secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'));
  if (!patterns.length) return value;
  const pattern = new RegExp(patterns.join('|'), 'gi');

  const clean = (each: unknown): unknown => {
    if (typeof each === 'string') return each.replace(pattern, '[hidden]');
    if (typeof each === 'number') {
      return each >= SMALLEST_SECRET_NUMBER && secrets.includes(`${each}`) ? '[hidden]' : each;
    }
    if (Array.isArray(each)) return each.map(clean);
    if (!isPlainObject(each)) return each;
    if (typeof each['toJSON'] === 'function') return clean(each['toJSON']());
    return Object.fromEntries(Object.entries(each).map(([key, child]) => [key, clean(child)]));
  };
  return clean(value) as T;
}

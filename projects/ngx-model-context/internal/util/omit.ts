/** An object less some keys. Rest syntax would put a helper in every visitor's first download. */
export function omit<T extends object, TKey extends keyof T>(
  object: T,
  ...keys: TKey[]
): Omit<T, TKey> {
  const copy = { ...object };
  for (const key of keys) delete copy[key];
  return copy;
}

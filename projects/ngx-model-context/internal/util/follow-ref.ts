/** What a reference such as `#/$defs/a~1b` points to in `root`. Any other kind gives `undefined`. */
export function followRef(ref: unknown, root: unknown): unknown {
  if (typeof ref !== 'string' || !/^#(\/|$)/.test(ref)) return undefined;
  return decode(ref)
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce(
      (node, key) => (Object.hasOwn(Object(node), key) ? Object(node)[key] : undefined),
      root,
    );
}

/** Some converters write a key such as "100%" as it is. */
function decode(ref: string): string {
  try {
    return decodeURIComponent(ref);
  } catch {
    return ref;
  }
}

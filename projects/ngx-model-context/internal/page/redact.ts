/** The text, with `[hidden]` in place of each of the values. */
export function redact(text: string, values: Iterable<string>): string {
  // Longest first, or "1234" would leave the rest of "1234 5678" standing.
  const patterns = [...values]
    .map((value) => value.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'));
  return patterns.length ? text.replace(new RegExp(patterns.join('|'), 'gi'), '[hidden]') : text;
}

const MAX_SHOWN = 10_000;

/** A value as indented JSON, cut short so that a huge one cannot weigh the panel down. */
export function jsonText(value: unknown): string {
  try {
    const text = JSON.stringify(value, null, 2) ?? 'undefined';
    const rest = text.length - MAX_SHOWN;
    return rest > 0 ? `${text.slice(0, MAX_SHOWN)}\n… and ${rest} more characters` : text;
  } catch {
    return 'This value is too large or too deep to show.';
  }
}

export function messageOf(error: unknown): string {
  return (error as Partial<Error> | null)?.message ?? String(error);
}

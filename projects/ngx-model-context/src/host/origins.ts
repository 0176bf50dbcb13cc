const LOOPBACK = /^(\[::1\]|127(\.\d+){3}|(.+\.)?localhost\.?)$/;

/** The origins of a list, sorted and once each. It throws for an entry that is not a secure one. */
export function secureOrigins(listName: string, entries: readonly string[] = []): string[] {
  const origins = entries.map((entry) => {
    const url = URL.canParse(entry) ? new URL(entry) : undefined;
    if (url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.test(url.hostname))) {
      return url.origin;
    }
    throw new Error(
      `${listName} holds "${entry}", which is not a secure origin. Use https://, or http:// on localhost.`,
    );
  });
  return [...new Set(origins)].sort();
}

const LOOPBACK = /^(\[::1\]|127(\.\d+){3}|(.+\.)?localhost\.?)$/;

/** The origins of a list, sorted and once each. It throws for an entry that is not a secure one. */
export function secureOrigins(listName: string, entries: readonly string[] = []): string[] {
  const origins = entries.map((entry) => {
    const url = URL.canParse(entry) ? new URL(entry) : undefined;
    // `origin` is "null" for a scheme that the browser at hand does not know.
    if (url?.protocol === 'chrome-extension:' && url.host) return `${url.protocol}//${url.host}`;
    if (url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.test(url.hostname))) {
      return url.origin;
    }
    throw new Error(
      `${listName} holds "${entry}", which is not a secure origin. Use https://, chrome-extension://, or http:// on localhost.`,
    );
  });
  return [...new Set(origins)].sort();
}

/**
 * Asks the host with a list of origins, if it has entries. A host that knows no frames refuses any
 * such list, and is asked again without it, so that the page's own agent is still served.
 */
export async function acrossOrigins<TList extends Record<string, readonly string[]>, TAnswer>(
  list: TList,
  ask: (list?: TList) => TAnswer | Promise<TAnswer>,
): Promise<TAnswer> {
  if (!Object.values(list).flat().length) return ask();
  try {
    return await ask(list);
  } catch (error) {
    if ((error as Error | null)?.name === 'NotSupportedError') return ask();
    throw error;
  }
}

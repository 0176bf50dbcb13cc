/** What `calls$` does not say about a call. */
export type CallNews =
  /** The call has begun, or ceased, to wait for the user's submit or consent. */
  | { readonly type: 'waiting'; readonly toolName: string; readonly waiting: boolean }
  /** The outcome of a call that had answered `awaiting_user` with this `id`. */
  | { readonly type: 'outcome'; readonly id: string; readonly result: unknown };

// One set for the page, as tool names are.
const listeners = new Set<(news: CallNews) => void>();

export function sendCallNews(news: CallNews): void {
  for (const listener of listeners) listener(news);
}

/** For the inspector. Returns the function that stops listening. */
export function onCallNews(listener: (news: CallNews) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

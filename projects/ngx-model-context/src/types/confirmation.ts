import type { Observable } from 'rxjs';

/**
 * Asks the user a tool's question. It runs in the app's injection context, and only `true` agrees.
 * `signal` aborts when the answer is no longer wanted: close what you have opened.
 */
export type ToolConfirmation = (
  question: string,
  context: { readonly toolName: string; readonly signal: AbortSignal },
) => boolean | undefined | PromiseLike<boolean | undefined> | Observable<boolean | undefined>;

import type { ToolError } from './tool-error';

/** One of the app's requests that a call caused, once it has ended. */
export interface ReadRequest {
  /** In upper case. */
  readonly method: string;
  /** In full, with its origin and its query. */
  readonly url: string;
  /** 0 if no answer came. */
  readonly status: number;
  /** The response: parsed where it is JSON, else its text. A file or a stream is `undefined`. */
  readonly body: unknown;
}

/**
 * Tells the library what a response means. It runs in the app's injection context.
 *
 * - `undefined`: judge it as usual.
 * - `'read'`: it changes nothing.
 * - `'ignore'`: it is no evidence.
 * - A `ToolError`: it failed, and the agent gets this message and these issues.
 * - `{ result }`: it was accepted, and the answer has `result`.
 */
export type RequestReader = (
  request: ReadRequest,
) => 'read' | 'ignore' | ToolError | { readonly result: unknown } | undefined;

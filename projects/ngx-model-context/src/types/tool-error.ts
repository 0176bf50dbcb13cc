/**
 * A failure whose message is meant for the agent. Thrown from `execute`, an interceptor or a
 * form's action, it makes the call resolve to `{ ok: false, code, message }`, and does not go to
 * `ErrorHandler`.
 */
export class ToolError extends Error {
  override readonly name = 'ToolError';
  /** The result's `code`: the one given, else `'refused'`. */
  readonly code: string;

  constructor(message: string, options?: { code?: string }) {
    super(message);
    this.code = options?.code ?? 'refused';
  }
}

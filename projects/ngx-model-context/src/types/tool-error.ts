/**
 * A failure whose message is meant for the agent. Thrown from `execute`, an interceptor or a
 * form's action, it makes the call resolve to `{ ok: false, code, message }`, and does not go to
 * `ErrorHandler`.
 */
export class ToolError extends Error {
  override readonly name = 'ToolError';
  /** The result's `code`: the one given, else `'refused'`. */
  readonly code: string;
  /** The result's `issues`: what is wrong with which field, as a server might say. */
  readonly issues: readonly { readonly path: string; readonly message: string }[] | undefined;

  constructor(message: string, options?: { code?: string; issues?: ToolError['issues'] }) {
    super(message);
    this.code = options?.code ?? 'refused';
    this.issues = options?.issues;
    Reflect.set(this, Symbol.for('ngx-model-context ToolError'), true);
  }
}

/** A `ToolError`, as far as the library reads one. */
export interface ErrorForAgent extends Error {
  readonly code: string;
  readonly issues: readonly { readonly path: string; readonly message: string }[] | undefined;
}

/** By its brand: importing the class would put it in every visitor's first download. */
export function isToolError(error: unknown): error is ErrorForAgent {
  return Symbol.for('ngx-model-context ToolError') in Object(error);
}

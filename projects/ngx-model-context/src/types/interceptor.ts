import type { ToolAnnotations } from './tool';

/** A call whose input has been checked. */
export interface ToolCall {
  readonly toolName: string;
  readonly input: unknown;
  readonly annotations: ToolAnnotations;
  /** Aborts when the agent cancels. */
  readonly signal: AbortSignal;
}

/**
 * Wraps calls. It runs in the app's injection context and returns what `execute` may return.
 * `next` resolves to the tool's result, a form's failures included, and rejects with what the
 * tool throws. Input that an interceptor changes is not validated again.
 */
export type ToolInterceptor = (
  call: ToolCall,
  next: (call: ToolCall) => Promise<unknown>,
) => unknown;

/** A call that this app makes to a tool of its own. */
export interface LocalCall {
  readonly name: string;
  readonly json: string;
  readonly signal: AbortSignal | undefined;
  /** Set when the call has come back from the host. */
  answer?: Promise<unknown>;
}

/**
 * Recognises this app's own calls when the host hands them back, to restore what some hosts lose
 * on the way: the abort signal, and the difference between the results `"42"` and `42`.
 */
export class LocalCalls {
  readonly waiting = new Set<LocalCall>();

  claim(name: string, input: unknown): LocalCall | undefined {
    for (const call of this.waiting) {
      if (call.name === name && call.json === JSON.stringify(input)) {
        this.waiting.delete(call);
        return call;
      }
    }
    return undefined;
  }
}

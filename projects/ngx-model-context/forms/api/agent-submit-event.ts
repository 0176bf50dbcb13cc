/** A `submit` or `ngSubmit` event. The two members are certain only when an agent is waiting. */
export interface AgentSubmitEvent extends SubmitEvent {
  /** Whether an agent's call waits for this submit. */
  readonly agentInvoked?: boolean;
  /**
   * Sets the agent's result. Call it before the handler returns; it needs no `preventDefault()`.
   * A rejection counts as a throw in any tool.
   */
  respondWith?(result: PromiseLike<unknown>): void;
}

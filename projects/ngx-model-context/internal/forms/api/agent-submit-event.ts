/** A `submit` or `ngSubmit` event. The two members are there only if an agent has asked for it. */
export interface AgentSubmitEvent extends SubmitEvent {
  /** Whether an agent waits for this submit right now. After `awaiting_user` it may not. */
  readonly agentInvoked?: boolean;
  /**
   * Sets the agent's result. Call it before the handler returns; it needs no `preventDefault()`.
   * A rejection counts as a throw in any tool.
   */
  respondWith?(result: PromiseLike<unknown>): void;
}

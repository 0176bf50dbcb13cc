/** What agents see of a tool. */
export interface HostDescriptor {
  name: string;
  title?: string;
  description: string;
  inputSchema?: object;
  outputSchema?: object;
  annotations?: object;
}

/** A tool as a host takes it. Older hosts pass no second argument. */
export interface HostTool extends HostDescriptor {
  execute(input: unknown, options?: { signal?: AbortSignal }): Promise<unknown>;
}

/** A tool as a host lists it. Its members may be getters, so a spread copies nothing. */
export interface HostToolHandle extends Omit<HostDescriptor, 'inputSchema' | 'outputSchema'> {
  /** JSON text up to Chrome 153. */
  inputSchema?: object | string;
  outputSchema?: object | string;
  origin?: string;
  window?: Window;
  /** The current draft's name for `window`. */
  source?: Window | null;
}

/** `document.modelContext`, whoever implements it. Only `registerTool` is certain to be there. */
export interface Host extends Partial<EventTarget> {
  registerTool(
    tool: HostTool,
    options: { signal: AbortSignal; exposedTo?: readonly string[] },
  ): Promise<void> | void;
  getTools?(options?: { fromOrigins?: readonly string[] }): Promise<HostToolHandle[]>;
  executeTool?(
    tool: HostToolHandle,
    input: object,
    options?: { signal?: AbortSignal },
  ): Promise<string | null>;
  waitForToolsUntil?(promise: Promise<unknown>): void;
}

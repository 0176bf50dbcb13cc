import type { JsonSchema, ToolInput } from './schema';

/** Hints about a tool, for the agent and the browser. */
export interface ToolAnnotations {
  /** The tool changes nothing. Its answer does not wait for a render. */
  readonly readOnlyHint?: boolean;
  /** The result may hold text from users or third parties, which is no instruction. */
  readonly untrustedContentHint?: boolean;
  /** The tool does something that is hard to undo, such as paying. */
  readonly consequentialHint?: boolean;
  /** The tool is meant for developers. */
  readonly debugging?: boolean;
}

/** A tool that a page offers to agents. */
export interface ToolDefinition<TSchema = unknown> {
  /** 1 to 128 of `A-Z a-z 0-9 _ . -`. */
  readonly name: string;
  /** A name for people. */
  readonly title?: string;
  /** What the tool does and when to use it. It must not be empty. */
  readonly description: string;
  /**
   * A JSON Schema literal for an object, or a Standard Schema that can give its JSON Schema (Zod,
   * ArkType, wrapped Valibot), whose own validation and transforms then run.
   */
  readonly inputSchema?: TSchema;
  /**
   * Describes the result, in either kind of schema. It is not enforced. It is listed as the first
   * of an `anyOf`, whose second allows failures.
   */
  readonly outputSchema?: object;
  /** Hints about what the tool does. */
  readonly annotations?: ToolAnnotations;
  /**
   * The question that the user must agree to first, or `undefined` where this input needs none.
   * A no, or 45 seconds of silence, answers `declined`, and `execute` does not run.
   */
  readonly confirm?: (input: ToolInput<TSchema>) => string | undefined;
  /**
   * Runs with checked input, untracked, in its owner's injection context. It returns a JSON value,
   * a promise, a `Resource`, or an Observable whose first value counts; `undefined` becomes
   * `{ ok: true }`.
   * `signal` aborts only when the agent cancels. Throw a `ToolError` to tell the agent why not.
   */
  readonly execute: (input: ToolInput<TSchema>, context: { signal: AbortSignal }) => unknown;
}

/** An array of tools in which each keeps the input type of its own schema. */
export type ToolList<TSchemas extends readonly unknown[]> = {
  // In an array that is no tuple, the one element type is a union of all the schemas.
  readonly [K in keyof TSchemas]: TSchemas[K] extends infer TSchema
    ? TSchema extends unknown
      ? ToolDefinition<TSchema>
      : never
    : ToolDefinition<TSchemas[K]>;
};

/** A tool on the page, ours or not, as a plain object. */
export interface ToolInfo {
  readonly name: string;
  /** `''` when the tool has none. */
  readonly title: string;
  readonly description: string;
  /** Always an object, also for a tool that takes no input. */
  readonly inputSchema: JsonSchema;
  readonly outputSchema: JsonSchema | undefined;
  readonly annotations: ToolAnnotations;
  /** The origin of the document that registered the tool. */
  readonly origin: string;
  /** That document's window. Leave it out before you serialise a tool. */
  readonly window: Window;
}

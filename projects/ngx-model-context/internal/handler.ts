import type { CallFailure, FailureDetails, Issue } from './failure';
import type { Path, SchemaObject } from './schema';

/** A definition that has this member is served by it. The key cannot clash with an app's own. */
export interface WithHandler {
  readonly '~handler': ToolHandler;
}

/** What serves a tool's calls: a plain tool's `execute`, a form or a button. */
export interface ToolHandler {
  /** Stands in for the registration's `exposedTo`, where that can change. */
  readonly exposedTo?: readonly string[];
  /**
   * Set where the tool acts on one record, so that the newest owner of a name cannot stand in for
   * another. While two such handlers are in reach neither serves, and each fails with this reason.
   */
  readonly rivalry?: string;
  /** Out of reach, it is no rival and yields its name. It is asked again when the DOM changes. */
  isInReach?(): boolean;
  /** Checks the input, or throws a failure. It changes nothing: interceptors come next. */
  prepare(sent: unknown, call: HandlerCall): PreparedCall | Promise<PreparedCall>;
}

/** A call that is ready to run. The `input` of its methods is as the interceptors left it. */
export interface PreparedCall {
  /** The tidied input. */
  readonly input: unknown;
  /** Whether it would still act on the record that it was prepared for. If not, it is cancelled. */
  isSameTarget?(): boolean;
  /** What the user must agree to first. */
  question?(input: unknown): string | undefined;
  /** Gives the answer. It is called outside the app's zone, and emits `toolactivated` itself. */
  run(input: unknown, call: HandlerCall): unknown;
  /** The agent has cancelled, and the call is about to end. What it returns is on record in place of `cancelled`. */
  aborted?(): unknown;
}

/** What the core lends to a handler. It stays usable after the call has been answered. */
export interface HandlerCall {
  /** Aborts when the agent cancels. */
  readonly signal: AbortSignal;
  /** Whether frames of other origins may call the tool. */
  readonly isExposed: boolean;
  /** The longest that a call should wait for anything: 10 seconds, or 1 in the test kit. */
  readonly maxWaitMs: number;
  /** Tidies the input and checks it against the tool's own schema, or throws a failure. */
  check(sent: unknown): unknown;
  /** Tidies a value, and says where it still does not fit. */
  fit(schema: SchemaObject, value: unknown, path: Path): { value: unknown; issues: Issue[] };
  /** A result that says why the call failed. It may be thrown or returned. */
  failure(code: string, message: string, details?: FailureDetails): CallFailure;
  /** What a throw answers: a failure, a `ToolError`'s text, or else `failed`, which is reported. */
  toFailure(error: unknown): CallFailure;
  /** Runs the app's own code in its zone and its owner's injection context, and awaits its result. */
  enter(code: () => unknown): Promise<unknown>;
  /** Runs change detection now. */
  render(): void;
  emit(type: 'toolactivated' | 'toolcancel'): void;
  /** Follows the requests, other pending tasks and navigations that begin from now on. */
  trackWork(): Work;
  /** Waits for all that `run` has begun so far, and for the tools that this lists. */
  settle(): Promise<{ loading: boolean }>;
  /** Whether the requests that came with the last navigation are still under way. */
  isPageLoading(): boolean;
  /** Tells of each change of the path or the query, until the function that it returns is called. */
  onNavigation(listener: () => void): () => void;
}

/** The work that has begun since some moment. It needs no cleaning up. */
export interface Work {
  readonly hasBegun: boolean;
  /** Whether one of its requests or other pending tasks is still open. */
  readonly isPending: boolean;
  /** Renders, and waits 10 seconds at most, or 1 in the test kit. False if it is still under way. */
  settled(): Promise<boolean>;
}

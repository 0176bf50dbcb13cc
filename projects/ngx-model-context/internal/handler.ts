import type { Injector } from '@angular/core';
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
  readonly clashReason?: string;
  /** Out of reach, it clashes with none and yields its name. It is asked again when the DOM changes. */
  isInReach?(): boolean;
  /** Set if it checks its input with `fit` alone, which spares most calls the validator's download. */
  readonly fitsByItself?: boolean;
  /** Set on the library's own tools that only read the page. An answer that opens the page calls them. */
  readonly reads?: Reader['kind'];
  /** Fetches the code that its calls need. It gives nothing once that is there. */
  load?(): Promise<unknown> | undefined;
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

/** A tool that reads a part of the page, and is in the user's reach. */
export interface Reader {
  readonly name: string;
  readonly kind: 'form' | 'text' | 'list';
  /** Calls it as an agent would. With `room`, it answers in at most so many characters if it can. */
  read(input: object, room?: number): Promise<unknown>;
}

export type Fit = (
  schema: SchemaObject,
  value: unknown,
  path: Path,
) => { value: unknown; issues: Issue[] };

/** What the core gives a handler. It stays usable after the call has been answered. */
export interface HandlerCall {
  /** Aborts when the agent cancels. */
  readonly signal: AbortSignal;
  /** Whether frames of other origins may call the tool. */
  readonly isExposed: boolean;
  /** Set where the answer will stand in another call's: how many characters it may take. */
  readonly room?: number;
  /** The app's root injector. */
  readonly injector: Injector;
  /** Tidies the input and checks it against the tool's own schema, or throws a failure. Await it. */
  check(sent: unknown): unknown;
  /** Runs work that tidies values and learns where they do not fit. It may be run twice. */
  fitting<T>(work: (fit: Fit) => T): Promise<T>;
  /** A result that says why the call failed. It may be thrown or returned. */
  failure(code: string, message: string, details?: FailureDetails): CallFailure;
  /** What a throw answers: a failure, a `ToolError`'s text, or else `failed`, which is reported. */
  toFailure(error: unknown): CallFailure;
  /** Runs the app's own code in its zone and its owner's injection context, and awaits its result. */
  enter(code: () => unknown): Promise<unknown>;
  /** Asks the user, for a question that could not be known before the run. It throws unless they agree. */
  confirm(question: string): Promise<void>;
  /** Runs change detection now. */
  render(): void;
  emit(type: 'toolactivated' | 'toolcancel'): void;
  /** Follows the requests, other pending tasks and navigations that begin from now on. */
  trackWork(): TrackedWork;
  /**
   * What became of the requests that came with the last navigation. `overdue` ones have been waited
   * for in vain, and may be a long poll.
   */
  pageLoad(): {
    state: 'loading' | 'overdue' | 'loaded';
    hasData: boolean;
    failedStatus: number | undefined;
  };
  /** Tells of each change of the path or the query, until the function that it returns is called. */
  onNavigation(listener: () => void): () => void;
  /** Hears of the agent's abort as `PreparedCall.aborted` does, for code that has only the call. */
  onAbort(answer: () => unknown): void;
  /** The app's tools that are listed, in the browser's order. */
  toolNames(): string[];
  readers(): Reader[];
  /** The same for two calls of one tool with the same input. */
  fingerprint(): string;
}

/** Something that the app has begun, and that will end. */
export interface Job {
  /** A `task` is one of Angular's pending tasks. */
  readonly kind: 'task' | 'request' | 'timer';
  end(): void;
}

/** The jobs that begin until the first wait for them, and those that follow from these. */
export interface TrackedWork {
  /** All of them, ended or not. */
  readonly jobs: ReadonlySet<Job>;
  readonly open: ReadonlySet<Job>;
  /** The app's jobs that began in this turn, whatever their cause. */
  readonly fresh: ReadonlySet<Job>;
  /** Whether one of its requests or tasks is open. */
  readonly isPending: boolean;
  /** Whether every job that begins is still taken in. */
  isCollecting(): boolean;
  /** Ends that, for work that nobody will wait for. */
  close(): void;
  hasNavigated(): boolean;
  /** Tells of a job that Angular does not know. With `isOwn` it is taken in, whenever it begins. */
  begin(kind: Job['kind'], isOwn?: boolean): Job;
  /** Takes in every job that begins, and counts as pending, until the function that it returns is called. */
  listen(): () => void;
  /** Notes what became of a read, for the page that this work opened. */
  noteRead(key: string, failedStatus: number | undefined): void;
  /**
   * Renders, and waits for its requests and tasks, for the tools that it lists, and while
   * `isExpecting`. False if time ran out.
   */
  settled(isExpecting: () => boolean): Promise<boolean>;
  /** The call answers as soon as its handler has, and waits for nothing more. */
  giveUp(): void;
}

/** What the app's `RequestReader` is provided under. A shared token would be in every first download. */
export type RequestReaderKey = 'ngx-model-context request reader';

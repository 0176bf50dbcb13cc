import type { HostDescriptor } from 'ngx-model-context/internal';

/** What the host is told of one tool. */
export interface ToolOffer {
  readonly descriptor: HostDescriptor;
  readonly exposedTo: readonly string[];
}

/** Runs a call of a listed tool. It never rejects. */
export type CallHandler = (input: unknown, signal: AbortSignal) => Promise<unknown>;

/** One registration with the host. */
export interface Listing {
  /** Resolves to whether the tool was listed; rejects with the host's refusal. */
  readonly ready: Promise<boolean>;
  /** A call that taking the tool off the list would break, while there is one. */
  readonly pinned: FragileCall | undefined;
  remove(): void;
}

/** A call on a host that rejects it if its tool is removed before the answer is delivered. */
export interface FragileCall {
  readonly answer: Promise<unknown>;
  readonly delivered: Promise<unknown>;
}

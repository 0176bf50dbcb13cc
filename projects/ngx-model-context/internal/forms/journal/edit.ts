import type { Slot } from '../survey/slot';

export type Author = 'user' | 'agent' | 'app';

/** What somebody left in a field. Only the journal changes it. */
export interface Edit {
  readonly author: Author;
  readonly time: number;
  readonly content: unknown;
  readonly previous: Edit | undefined;
  /** Its value has not reached the model yet, so the field's next change is this edit's. */
  readonly isOpen?: boolean;
  /** A call is entering it in several steps, and closes it itself. */
  readonly isEntering?: boolean;
  /** Nobody saw it typed. It counts as the user's because the field is dirty. */
  readonly isAdopted?: boolean;
  /** A call sent another value than this. */
  readonly isAltered?: boolean;
  /** It was restored or refused, so no call submits it by itself without sending it again. */
  readonly needsResending?: boolean;
}

export interface AgentEdit extends Edit {
  readonly slot: Slot;
  /** The time at which its call began. */
  readonly call: number;
  /** It replaced or removed something that the user entered and has not saved. */
  readonly overwritesUser: boolean;
  /** `isQuiet` writes the model alone, for a form that is leaving. */
  putBack(content: unknown, isQuiet: boolean): void;
}

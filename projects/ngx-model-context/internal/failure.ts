/** One thing that is wrong, and what would fit. */
export interface Issue {
  readonly path: string;
  readonly message: string;
}

/** What a failure may tell besides its code and message. Members that are `undefined` are left out. */
export interface FailureDetails {
  readonly issues?: readonly Issue[];
  /** The paths that a form call had set when it stopped. */
  readonly written?: readonly string[];
  /** Any other JSON, such as `restored`, `pressed`, `page` or `id`. */
  readonly [member: string]: unknown;
}

/** A failed call, as the agent gets it. */
export interface CallFailure extends FailureDetails {
  readonly ok: false;
  /** On every failure but `awaiting_user`. */
  readonly isError?: true;
  readonly code: string;
  readonly message: string;
}

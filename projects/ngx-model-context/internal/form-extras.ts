import type { SchemaObject } from './schema';

/** The keys that lead to a value. */
export type Path = readonly (string | number)[];

/** One thing that is wrong, and what would fit. */
export interface Issue {
  readonly path: string;
  readonly message: string;
}

/** A failed call, as the agent gets it. */
export interface CallFailure {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
  readonly issues?: readonly Issue[];
  /** The paths that a form call had set when it stopped. */
  readonly written?: readonly string[];
}

/** What a form's tools carry beside a definition's members. */
export interface FormExtras {
  readonly '~form'?: {
    readonly exposedTo: readonly string[] | undefined;
    /** Stands in for validation and `execute`. */
    readonly stages?: FormStages;
  };
}

/** A form's part in a call. Interceptors run between the two stages. */
export interface FormStages {
  /** Returns the tidied input, or throws a failure. */
  check(input: unknown, call: FormCall): unknown;
  run(input: unknown, call: FormCall): Promise<unknown>;
}

/** What the core lends to a form. It is handed over, not imported, so that it can stay lazy. */
export interface FormCall {
  /** Aborts when the agent cancels. */
  readonly signal: AbortSignal;
  /** Tidies a value, and says where it still does not fit. */
  fit(schema: SchemaObject, value: unknown, path: Path): { value: unknown; issues: Issue[] };
  failure(
    code: string,
    message: string,
    details?: Pick<CallFailure, 'issues' | 'written'>,
  ): CallFailure;
  /** Runs change detection now. */
  render(): void;
  emit(type: 'toolactivated' | 'toolcancel'): void;
}

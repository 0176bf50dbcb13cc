/** The options that `schema.json` declares. */
export interface NgAddOptions {
  readonly project?: string;
  readonly tools: boolean;
  readonly polyfill: boolean;
  readonly originTrialToken?: string;
}

export interface Advice {
  /** What is the matter. */
  readonly title: string;
  /** What to do about it. */
  readonly text: string;
}

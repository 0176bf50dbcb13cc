/** A page that agents may open. */
export interface NavigationPage {
  /** What agents call it, such as `'article'`. */
  readonly name: string;
  /** From the root, with a `:name` for each parameter, such as `'/article/:slug'`. */
  readonly path: string;
  /** What the user sees and can do there, where its name does not say. */
  readonly description?: string;
  /** The query parameters that agents may send, each with its description. */
  readonly query?: Readonly<Record<string, string>>;
}

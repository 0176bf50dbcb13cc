/** Something on the page that the user can use and an agent cannot. */
export interface CoverageGap {
  /** What sort of thing it is. */
  readonly kind: 'form' | 'field' | 'list' | 'button' | 'link' | 'iframe';
  /** What the page calls it. A form tool's field is `tool.path`, and a link is its path. */
  readonly name: string;
  /** Why agents cannot reach it. */
  readonly reason: string;
  /** What to do about it. */
  readonly fix: string;
  /** The attributes to add, or a link's entry for `provideNavigationTool`. Empty where it takes code. */
  readonly add: string;
}

export interface PlacedGap extends CoverageGap {
  /** Like things, such as one button in each row, are one gap. */
  readonly elements: readonly HTMLElement[];
  /** Another way to close it. */
  readonly otherwise?: Pick<CoverageGap, 'fix' | 'add'>;
}

export interface SortedGap extends PlacedGap {
  /** It stays round the pages, as a menu does. */
  readonly isInFrame: boolean;
}

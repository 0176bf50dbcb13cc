/** What a form, a button or a tool's component tells the page's other tools about itself. */
export interface PagePart {
  readonly element: HTMLElement;
  toolNames(): readonly (string | null | undefined)[];
  /** Whether it holds something that the user entered and has not submitted. */
  holdsUsersEntries?(isSeenOnly?: boolean): boolean;
  /** Whether the user is typing in it, or has only just stopped. */
  isTyping?(): boolean;
  /** Its values that agents are not offered, and so must not read elsewhere. */
  unofferedTexts?(): readonly string[];
  /** Of those, the secrets and the ones that the app keeps back. */
  secretTexts?(): readonly string[];
}

/** What a button with a directive tells a list or a menu round it. */
export interface ButtonPart extends PagePart {
  item(): string | undefined;
  /** Its `toolConfirm`. */
  question(): string | null | undefined;
}

export const BUTTON_PARTS = /* @__PURE__ */ new WeakMap<Element, ButtonPart>();

/** The parts that are being served. Each adds itself, and leaves when it closes. */
export const PAGE_PARTS = /* @__PURE__ */ new Set<PagePart>();

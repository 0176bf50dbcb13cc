/** What a form tool tells the page's other tools about itself. */
export interface PageForm {
  readonly element: HTMLFormElement;
  /** Whether it holds something that the user entered and has not submitted. */
  hasUnsavedTyping(): boolean;
  /** Its values that agents are not offered, and so must not read elsewhere. */
  unofferedTexts(): readonly string[];
}

/** The form tools that are being served. Each adds itself, and leaves when it closes. */
export const PAGE_FORMS = /* @__PURE__ */ new Set<PageForm>();

/** Whether leaving the page could lose what the user has typed into a form tool. */
export function hasUnsavedTyping(): boolean {
  return [...PAGE_FORMS].some((form) => form.element.isConnected && form.hasUnsavedTyping());
}

/** Moves the focus to an element, unless something has it: the user may be typing there. */
export function offerFocus(element: HTMLElement): void {
  const { activeElement, body } = element.ownerDocument;
  if (activeElement && activeElement !== body) return;
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

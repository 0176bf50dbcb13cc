/** Scrolls as a person does. A background tab has no frames, and so no scroll events of its own. */
export function scroll(viewport: Element, side: 'scrollTop' | 'scrollLeft', to: number): void {
  // A page may have asked for smooth scrolling. jsdom, where unit tests run, does not scroll at all.
  viewport.scrollTo?.({ [side === 'scrollTop' ? 'top' : 'left']: to, behavior: 'instant' });
  const { scrollingElement } = viewport.ownerDocument;
  // The page's own scrolling is told to the document, and from there to the window.
  if (viewport === scrollingElement)
    viewport.ownerDocument.dispatchEvent(new Event('scroll', { bubbles: true }));
  else viewport.dispatchEvent(new Event('scroll'));
}

/** Scrolls no further than it takes to show the element. jsdom, where unit tests run, cannot. */
export function scrollIntoView(element: Element): void {
  element.scrollIntoView?.({ block: 'nearest' });
}

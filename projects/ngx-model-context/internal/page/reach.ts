const OUT_OF_REACH = '[inert], [hidden], dialog:not([open])';

/** Whether the element is on the page, and under nothing that hides it or makes it inert. */
export function isInReach(element: Element): boolean {
  if (!element.isConnected || element.closest(OUT_OF_REACH)) return false;
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? isInReach(root.host) : true;
}

/** The element, or else the first shadow root in it, that holds a match. */
export function rootHolding(holder: ParentNode, selector: string): ParentNode | undefined {
  if (holder.querySelector(selector)) return holder;
  const roots = [holder, ...Array.from(holder.querySelectorAll('*'))].flatMap(
    (each) => (each as Element).shadowRoot ?? [],
  );
  return roots.map((root) => rootHolding(root, selector)).find(Boolean);
}

/** The element and all that hold it, innermost first, through slots and shadow roots. */
export function withAncestors(element: Element): Element[] {
  const found: Element[] = [];
  for (let each: Element | undefined = element; each;) {
    found.push(each);
    each = each.assignedSlot ?? each.parentElement ?? (each.parentNode as ShadowRoot | null)?.host;
  }
  return found;
}

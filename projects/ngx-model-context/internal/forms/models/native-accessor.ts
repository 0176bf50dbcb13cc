/** Whether it is a native element under one of Angular's own accessors, and no subclass of one. */
export function hasNativeAccessor(element: Element, accessor: object | undefined): boolean {
  if (!accessor || !element.matches('input, select, textarea')) return false;
  // They share a base class that has `setProperty`, and each adds `writeValue`.
  const base = Object.getPrototypeOf(Object.getPrototypeOf(accessor));
  return 'setProperty' in base && !('writeValue' in base);
}

const INPUTS = 'input:not([type=hidden]), select, textarea, [role=switch], [role=checkbox]';

export function isNativeControl(element: Element): boolean {
  return ['input', 'select', 'textarea'].includes(element.localName);
}

/** A native control itself, or the ones that a custom control is made of. */
export function inputsOf(element: HTMLElement): HTMLElement[] {
  return isNativeControl(element) ? [element] : findAll(element, INPUTS);
}

/** What matches inside an element and inside its own shadow root. */
export function findAll(element: Element, selector: string): HTMLElement[] {
  return [element, element.shadowRoot].flatMap((root) =>
    root ? Array.from(root.querySelectorAll<HTMLElement>(selector)) : [],
  );
}

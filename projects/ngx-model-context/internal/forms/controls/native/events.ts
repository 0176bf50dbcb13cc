import { findAll } from 'ngx-model-context/internal/page';
import type { Control } from '../control';

const FOCUSABLE = 'input:not([type=hidden]), select, textarea, [tabindex="0"], button';

export function fire(element: Element, ...types: string[]): void {
  for (const type of types) {
    const init = { bubbles: true, composed: type === 'input' };
    element.dispatchEvent(new (type === 'input' ? InputEvent : Event)(type, init));
  }
}

/** Tells a control that it has the focus, which stays where it is. It gives the way to leave. */
export function visit(control: Control, value: unknown): () => void {
  const target = focusTargetOf(control, value);
  // The user is in it, and would get a blur that never happened to them.
  const isFocused = target && (target.getRootNode() as Document).activeElement === target;
  const tell = (own: string, bubbling: string): void => {
    if (!target || isFocused) return;
    target.dispatchEvent(new FocusEvent(own, { composed: true }));
    target.dispatchEvent(new FocusEvent(bubbling, { bubbles: true, composed: true }));
  };
  tell('focus', 'focusin');
  return () => tell('blur', 'focusout');
}

function focusTargetOf(control: Control, value: unknown): HTMLElement | null | undefined {
  const { focusTarget, elements, options, hidesChoices } = control;
  if (focusTarget !== undefined) return focusTarget;
  // An unknown chooser may open a popup that nothing here could close.
  if (hidesChoices) return null;
  const chosen = elements.length > 1 ? options?.findIndex((each) => each.value === value) : 0;
  const element = elements[chosen ?? 0] ?? elements[0];
  return element.matches(FOCUSABLE) ? element : findAll(element, FOCUSABLE)[0];
}

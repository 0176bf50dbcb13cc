import { BUTTON_PARTS, labelOf, withAncestors } from 'ngx-model-context/internal/see';
import { isPlainPart } from './press';

/**
 * The `toolConfirm` that a press of the element would set off: its own, a part's, or that of
 * something round it, which hears the click too. A bare one asks in the words of the label.
 */
export function questionOn(element: Element, label?: string): string | undefined {
  const parts = (holder: Element): Element[] =>
    Array.from(holder.children)
      .filter(isPlainPart)
      .flatMap((part) => [part, ...Array.from(part.querySelectorAll('*'))]);
  const [question] = [...withAncestors(element), ...parts(element)].flatMap((each) => {
    const button = BUTTON_PARTS.get(each);
    return (button ? button.question() : each.getAttribute('toolconfirm')) ?? [];
  });
  return question === '' ? `Press "${label ?? labelOf(element)}"?` : question;
}

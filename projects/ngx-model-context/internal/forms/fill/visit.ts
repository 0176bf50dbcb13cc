import { sendKey, tellOfFocus } from 'ngx-model-context/internal/act';
import { findAll } from 'ngx-model-context/internal/see';
import type { Control } from '../controls/control';

const FOCUSABLE = 'input:not([type=hidden]), select, textarea, [tabindex="0"], button';
const TEXT_BOX =
  'textarea, input:not([type=hidden], [type=checkbox], [type=radio], [type=range], [readonly])';

/** Gives a control the events of a person's coming to it, and gives the way to leave. */
export function visit(control: Control, value: unknown): () => void {
  const target = focusTargetOf(control, value);
  const blur = target && tellOfFocus(target);
  const [element] = control.elements;
  // A key in a list of tags would open its popup.
  const isTyped =
    control.isDescribed && !control.multiple && ['text', 'number'].includes(control.kind!);
  const box = isTyped && (element.matches(TEXT_BOX) ? element : findAll(element, TEXT_BOX)[0]);
  if (box) sendKey(box, 'keydown');
  return () => {
    if (box) sendKey(box, 'keyup');
    blur?.();
  };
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

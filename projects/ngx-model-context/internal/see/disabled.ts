import { inputsOf } from './inputs';

const DISABLED = ':disabled, [aria-disabled=true]';
/** Links and custom elements have no `:disabled`, and Bootstrap disables with a class. */
const MARKED = '[disabled]:not([disabled=false]), .disabled';

/**
 * Whether the page keeps a person from using a field or from pressing a button. A field that takes
 * no pointer still takes keys, or clicks on its label.
 */
export function isDisabled(element: HTMLElement, as: 'field' | 'button'): boolean {
  if (element.matches(DISABLED)) return true;
  if (as === 'button') {
    return (
      element.matches(MARKED) ||
      element.closest('[aria-disabled=true]') !== null ||
      getComputedStyle(element).pointerEvents === 'none'
    );
  }
  // A custom control may hide its native input behind a picture of one.
  const inputs = inputsOf(element);
  return inputs.length
    ? inputs.every((input) => input.matches(DISABLED))
    : element.closest('fieldset:disabled') !== null;
}

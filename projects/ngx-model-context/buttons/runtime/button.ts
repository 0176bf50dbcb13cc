import { isInReach } from 'ngx-model-context/internal/page';
import type { ButtonTool } from '../button-tool';

const PRESSABLE = 'button, a, input[type=button], input[type=submit], [role=button]';

export interface Button {
  readonly inputs: ButtonTool;
  readonly element: HTMLElement;
}

export function itemOf({ inputs }: Button): string | undefined {
  const item = inputs.toolItem();
  return item === null || item === undefined ? undefined : asShown(String(item));
}

/** White space as a page shows it, which is how an agent may have read it. */
export function asShown(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A kit's component, such as `<p-button>`, listens on the native button inside it. */
export function clickTargetOf({ element }: Button): HTMLElement {
  if (element.matches(PRESSABLE)) return element;
  const inner = element.querySelectorAll<HTMLElement>(PRESSABLE);
  return inner.length === 1 && inner[0].textContent.trim() === element.textContent.trim()
    ? inner[0]
    : element;
}

export function isReachable(button: Button): boolean {
  return isInReach(clickTargetOf(button));
}

/** Links and custom elements have no `:disabled`, and Bootstrap disables with a class. */
export function isDisabled(button: Button): boolean {
  const target = clickTargetOf(button);
  return (
    [button.element, target].some((each) =>
      each.matches(':disabled, [disabled]:not([disabled=false]), .disabled'),
    ) ||
    target.closest('[aria-disabled=true]') !== null ||
    getComputedStyle(target).pointerEvents === 'none'
  );
}

import { withAncestors } from './ancestors';
import { isDisplayed } from './visibility';

const DIALOGS = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';
const OUR_QUESTION = '[data-tool-confirm]';

/** Whether a modal of any kind stands between the user and the element. */
export function isBehindModal(element: Element): boolean {
  const around = withAncestors(element);
  // Some dialogs say that they are modal only by hiding the rest of the page from screen readers.
  const isMuted = around.some((each) => each.getAttribute('aria-hidden') === 'true');
  const roots = new Set(around.map((each) => each.getRootNode() as ParentNode));
  const open = [...roots]
    .flatMap((root) => Array.from(root.querySelectorAll(DIALOGS)))
    .filter((dialog) => !dialog.closest(`${OUR_QUESTION}, [hidden], [inert], [aria-hidden=true]`))
    .filter(isDisplayed);
  const native = open.filter((dialog) => dialog.localName === 'dialog' && dialog.matches(':modal'));
  const modals = native.length
    ? native
    : open.filter(
        (dialog) => isMuted || around.includes(dialog) || dialog.matches('[aria-modal=true]'),
      );

  // Native ones stack in the order of opening, which shows only in where the focus is.
  const top = native.findLast((dialog) => dialog.matches(':focus-within')) ?? modals.at(-1);
  return top ? !around.includes(top) : isUnderVeil(around);
}

/** A modal that has no role still dims the page with a translucent layer as large as the window. */
function isUnderVeil(around: readonly Element[]): boolean {
  const document = around[0].ownerDocument;
  const { clientWidth, clientHeight } = document.documentElement;
  const layers = document.elementsFromPoint?.(clientWidth / 2, clientHeight / 2) ?? [];
  const veil = layers.slice(0, -1).find((layer) => {
    if (around.includes(layer) || layer.closest(OUR_QUESTION)) return false;
    const { width, height } = layer.getBoundingClientRect();
    return width >= clientWidth && height >= clientHeight && dims(getComputedStyle(layer));
  });
  // What is fixed itself may lie above the veil, as a drawer does.
  return Boolean(veil) && around.every((each) => getComputedStyle(each).position !== 'fixed');
}

function dims({ position, backgroundColor, opacity, zIndex }: CSSStyleDeclaration): boolean {
  const alpha = Number(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1);
  // One that is only fading in has no opacity yet, and already takes the clicks.
  const isTranslucent = alpha > 0 && alpha * Number(opacity) < 1;
  return isTranslucent && ['fixed', 'absolute'].includes(position) && !(Number(zIndex) < 0);
}

import { withAncestors } from './ancestors';
import { isDisplayed } from './visibility';

export const DIALOG = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';
const OUR_QUESTION = '[data-tool-confirm]';

/** The modal, of any kind, that stands between the user and the element. */
export function modalOver(element: Element): Element | undefined {
  const around = withAncestors(element);
  // Some dialogs say that they are modal only by hiding the rest of the page from screen readers.
  const isMuted = around.some((each) => each.getAttribute('aria-hidden') === 'true');
  const roots = new Set(around.map((each) => each.getRootNode() as ParentNode));
  const open = [...roots]
    .flatMap((root) => Array.from(root.querySelectorAll(DIALOG)))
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
  return top && !around.includes(top) ? top : overVeil(around);
}

/**
 * A modal that does not say it is one still dims the page, with a layer as large as the window.
 * This gives what lies on such a layer, or else the layer.
 */
function overVeil(around: readonly Element[]): Element | undefined {
  const [element] = around;
  const document = element.ownerDocument;
  const { clientWidth, clientHeight } = document.documentElement;
  // A dialog or a drawer lies above its own veil, and may lie under another's.
  // A modal may fix the whole page, to keep it from scrolling.
  const panel = around.find(
    (each) =>
      each.matches(DIALOG) ||
      (!each.matches('html, body') && getComputedStyle(each).position === 'fixed'),
  );
  const { left, right, top, bottom } = (panel ?? element).getBoundingClientRect();
  const middle = (start: number, end: number, size: number): number | undefined =>
    end > Math.max(start, 0) && start < size
      ? (Math.max(start, 0) + Math.min(end, size)) / 2
      : undefined;
  const [x, y] = [middle(left, right, clientWidth), middle(top, bottom, clientHeight)];
  const layers = document.elementsFromPoint?.(x ?? clientWidth / 2, y ?? clientHeight / 2) ?? [];
  const lowest = layers.findLastIndex((layer) => element.contains(layer));
  const own = lowest < 0 ? layers.findIndex((layer) => panel?.contains(layer)) : lowest;

  const veil = layers.slice(0, own < 0 ? undefined : own).findIndex((layer) => {
    if (around.includes(layer) || layer.closest(OUR_QUESTION)) return false;
    const { width, height } = layer.getBoundingClientRect();
    if (width < clientWidth || height < clientHeight) return false;
    // A custom element may keep its role and its backdrop to itself.
    if (layer.shadowRoot?.querySelector('[aria-modal=true]')) return true;
    // Where the element is not there to be hit, only the order of stacking tells.
    return dims(getComputedStyle(layer)) && (own >= 0 || levelOf(layer) >= levelOf(element));
  });
  return veil < 0
    ? undefined
    : (layers[0].closest(DIALOG) ?? layers[layers[veil].shadowRoot ? veil : Math.max(veil - 1, 0)]);
}

/** The `z-index` of the outermost thing round it that has one. */
function levelOf(element: Element): number {
  const levels = withAncestors(element).map((each) => parseInt(getComputedStyle(each).zIndex));
  return levels.findLast(Number.isFinite) ?? 0;
}

function dims({ position, backgroundColor, opacity, zIndex }: CSSStyleDeclaration): boolean {
  const alpha = Number(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1);
  // One that is only fading in has no opacity yet, and already takes the clicks.
  const isTranslucent = alpha > 0 && alpha * Number(opacity) < 1;
  return isTranslucent && ['fixed', 'absolute'].includes(position) && !(Number(zIndex) < 0);
}

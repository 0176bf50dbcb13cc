import { BUTTON, IGNORE_ATTRIBUTE } from 'ngx-model-context/internal/see';

const OWN_TARGET = `${BUTTON}, a[href], input, select, textarea, label, [${IGNORE_ATTRIBUTE}]`;

/**
 * Presses an element as a person's pointer does: the same events in the same order, on the part that
 * it would hit. The real focus stays where it is.
 */
export function press(element: HTMLElement, { leaves = true } = {}): void {
  const { target, clientX, clientY } = aimAt(element);
  const send = (type: string, buttons = 0, to: Element = target): boolean => {
    const bubbles = !/enter|leave/.test(type);
    const detail = Number(/mouse(down|up)|click/.test(type));
    const init = {
      bubbles,
      cancelable: bubbles,
      composed: bubbles,
      clientX,
      clientY,
      buttons,
      detail,
    };
    const pointer = { pointerId: 1, pointerType: 'mouse', isPrimary: true };
    // Older versions of jsdom, where apps' unit tests run, have no `PointerEvent`.
    const Kind = type.startsWith('mouse') ? MouseEvent : (globalThis.PointerEvent ?? MouseEvent);
    return to.dispatchEvent(new Kind(type, { ...init, ...pointer }));
  };
  const cross = (edge: string, side: string): void => {
    for (const device of ['pointer', 'mouse']) {
      send(device + edge);
      for (const each of new Set([element, target])) send(device + side, 0, each);
    }
  };

  cross('over', 'enter');
  send('pointermove');
  send('mousemove');
  const hasMouseEvents = send('pointerdown', 1);
  const takesFocus = (!hasMouseEvents || send('mousedown', 1)) && element.tabIndex >= 0;
  const blur = takesFocus ? tellOfFocus(element) : undefined;
  send('pointerup');
  if (hasMouseEvents) send('mouseup');
  if (!element.matches(':disabled')) send('click');
  if (!leaves) return;
  cross('out', 'leave');
  blur?.();
}

/** Tells an element that it has the focus, which stays where it is. It gives the way to leave. */
export function tellOfFocus(element: HTMLElement): () => void {
  // The user is in it, and would get a blur that never happened to them.
  const isFocused = (): boolean => (element.getRootNode() as Document).activeElement === element;
  const tell = (own: string, bubbling: string): void => {
    if (isFocused()) return;
    element.dispatchEvent(new FocusEvent(own, { composed: true }));
    element.dispatchEvent(new FocusEvent(bubbling, { bubbles: true, composed: true }));
  };
  tell('focus', 'focusin');
  return () => tell('blur', 'focusout');
}

/** The part in the middle, or else the first one, that is no button or link of its own and holds none. */
function aimAt(element: Element): { target: Element; clientX: number; clientY: number } {
  // An input has no parts, and measuring each of many would cost a layout.
  if (element.localName === 'input') return { target: element, clientX: 0, clientY: 0 };
  const { x, y, width, height } = element.getBoundingClientRect();
  const [clientX, clientY] = [x + width / 2, y + height / 2];
  const parts = Array.from(element.children).filter(
    (part) => part.getClientRects().length && getComputedStyle(part).pointerEvents !== 'none',
  );
  const middle = parts.findLast((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  });
  const part = middle && (isPlainPart(middle) ? middle : parts.find(isPlainPart));
  return part ? aimAt(part) : { target: element, clientX, clientY };
}

/** Whether a press of what holds the part may land on it. */
export function isPlainPart(part: Element): boolean {
  return !part.matches(OWN_TARGET) && !part.querySelector(OWN_TARGET);
}

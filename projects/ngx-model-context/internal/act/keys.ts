const KEY_CODES = { Enter: 13, Escape: 27 };

/** Sends a command key's events to an element. It gives false if a listener cancelled the key. */
export function pressKey(element: Element, key: keyof typeof KEY_CODES): boolean {
  const keyCode = KEY_CODES[key];
  const init = { key, code: key, keyCode, bubbles: true, cancelable: true, composed: true };
  const send = (type: string): boolean => element.dispatchEvent(new KeyboardEvent(type, init));
  const goesThrough = send('keydown') && (key === 'Escape' || send('keypress'));
  send('keyup');
  return goesThrough;
}

import { fire } from '../native/events';

/** Longer text goes in as one edit, as a paste does. So do lines, since Enter may submit. */
const MAX_KEYS = 200;

/**
 * Replaces an input's text key by key, since a mask may listen to keys alone, or cancel some.
 * An input that has no caret, such as a number or a date, gets its value at once.
 */
export function typeKeys(input: HTMLInputElement, text: string): void {
  if (input.selectionStart === null) {
    input.value = text;
    return fire(input, 'input', 'change');
  }
  if (input.value) {
    input.setSelectionRange(0, input.value.length);
    press(input, 'Backspace', '');
  }
  if (text.length > MAX_KEYS || text.includes('\n')) press(input, 'Unidentified', text);
  else for (const character of text) press(input, character, character);
  fire(input, 'change');
}

function press(input: HTMLInputElement, key: string, data: string): void {
  const init = { bubbles: true, cancelable: true, composed: true };
  const send = (type: string, code: number): boolean =>
    input.dispatchEvent(new KeyboardEvent(type, { ...init, key, keyCode: code, which: code }));
  const edit = { data: data || null, inputType: data ? 'insertText' : 'deleteContentBackward' };
  const keyCode = keyCodeOf(key);

  const goesThrough =
    send('keydown', keyCode) &&
    (!data || send('keypress', data.charCodeAt(0))) &&
    input.dispatchEvent(new InputEvent('beforeinput', { ...init, ...edit }));
  if (goesThrough) {
    input.setRangeText(data, input.selectionStart!, input.selectionEnd!, 'end');
    input.dispatchEvent(new InputEvent('input', { ...init, ...edit, cancelable: false }));
  }
  send('keyup', keyCode);
}

const KEY_CODES: Record<string, number> = { Backspace: 8, ' ': 32, ',': 188, '-': 189, '.': 190 };

/** Older masks read `keyCode`, in which "." must not come as 46, the code of Delete. */
function keyCodeOf(key: string): number {
  return KEY_CODES[key] ?? (/^[a-z\d]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0);
}

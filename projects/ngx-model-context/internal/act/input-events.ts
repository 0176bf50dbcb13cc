import { press } from './press';

/** The events of a person's input on a native element. Their code loads with the first call. */
export interface InputEvents {
  press(element: HTMLElement): void;
  /** As one edit, with the events of its last key. */
  type(input: HTMLInputElement, text: string): void;
  typeKeys(input: HTMLInputElement, text: string): void;
  /** The events that follow a pick in a select. */
  change(element: HTMLElement): void;
}

/** Longer text goes in as one edit, as a paste does. So do lines, since Enter may submit. */
const MAX_KEYS = 200;
/** What a phone's keyboard says of a key. No handler takes it for a command. */
const ANY_KEY = 'Unidentified';
const BUBBLING = { bubbles: true, cancelable: true, composed: true };

export const INPUT_EVENTS: InputEvents = {
  press,

  type(input, text) {
    if (['range', 'color'].includes(input.type))
      return ((input.value = text), INPUT_EVENTS.change(input));
    const last = Array.from(text.slice(-2)).at(-1) ?? 'Backspace';
    const isTaken = stroke(
      input,
      /[\n\t]/.test(last) ? ANY_KEY : last,
      text,
      () => (input.value = text),
    );
    // A handler filters the keys, so each must pass it.
    if (!isTaken && input.selectionStart !== null) INPUT_EVENTS.typeKeys(input, text);
    else if (isTaken) fireChange(input);
  },

  /** A mask may listen to keys alone, or cancel some. A number or a date has no caret to type at. */
  typeKeys(input, text) {
    if (input.selectionStart === null) return INPUT_EVENTS.type(input, text);
    const strike = (key: string, data: string): boolean =>
      stroke(input, key, data, () =>
        input.setRangeText(data, input.selectionStart!, input.selectionEnd!, 'end'),
      );
    if (input.value) {
      input.setSelectionRange(0, input.value.length);
      strike('Backspace', '');
    }
    if (text.length > MAX_KEYS || /[\n\t]/.test(text)) strike(ANY_KEY, text);
    else for (const character of text) strike(character, character);
    fireChange(input);
  },

  change(element) {
    element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    fireChange(element);
  },
};

/** For text that an adapter enters in its own way. */
export function sendKey(element: HTMLElement, type: 'keydown' | 'keyup'): void {
  element.dispatchEvent(new KeyboardEvent(type, { ...BUBBLING, key: ANY_KEY }));
}

/** One key's events round an edit. It gives whether they let the edit through. */
function stroke(input: HTMLInputElement, key: string, data: string, edit: () => void): boolean {
  // Angular's builder turns each spread into a slow helper, which a large fill would feel.
  const bubbling = <T extends object>(init: T): T => Object.assign(init, BUBBLING);
  const send = (type: string, keyCode: number, charCode = 0): boolean =>
    input.dispatchEvent(
      new KeyboardEvent(type, bubbling({ key, keyCode, which: keyCode, charCode })),
    );
  const inputType = data ? 'insertText' : 'deleteContentBackward';
  const init = bubbling({ data: data || null, inputType, cancelable: true });
  const keyCode = keyCodeOf(key);

  const goesThrough =
    send('keydown', keyCode) &&
    (!data || key === ANY_KEY || send('keypress', key.charCodeAt(0), key.charCodeAt(0))) &&
    input.dispatchEvent(new InputEvent('beforeinput', init));
  if (goesThrough) {
    edit();
    init.cancelable = false;
    input.dispatchEvent(new InputEvent('input', init));
  }
  send('keyup', keyCode);
  return goesThrough;
}

function fireChange(element: HTMLElement): void {
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

const KEY_CODES: Record<string, number> = { Backspace: 8, ' ': 32, ',': 188, '-': 189, '.': 190 };

/** Older masks read `keyCode`, in which "." must not come as 46, the code of Delete. */
function keyCodeOf(key: string): number {
  return KEY_CODES[key] ?? (/^[a-z\d]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0);
}

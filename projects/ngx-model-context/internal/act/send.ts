/** Sends one event of a person's input, for a kit's adapter that knows which ones its widget hears. */
export function sendEvent(element: Element, type: string, details: object = {}): void {
  const init = {
    bubbles: type !== 'blur',
    composed: true,
    cancelable: type === 'click',
    ...details,
  };
  element.dispatchEvent(new (kindOf(type, details))(type, init));
}

function kindOf(type: string, details: object): new (type: string, init: EventInit) => Event {
  if ('detail' in details) return CustomEvent;
  if ('inputType' in details) return InputEvent;
  if (type === 'click') return MouseEvent;
  return type === 'blur' ? FocusEvent : Event;
}

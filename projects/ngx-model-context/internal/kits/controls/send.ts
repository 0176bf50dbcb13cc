type Send = (element: Element, type: string, details?: object) => void;

let door: Send;

/** A fill hands in the Doing door's function. Importing it would load that code to list tools. */
export function sendEventsWith(sendEvent: Send): void {
  door = sendEvent;
}

/** Sends an event to the page. Only a fill may lead here. */
export function send(element: Element, type: string, details?: object): void {
  door(element, type, details);
}

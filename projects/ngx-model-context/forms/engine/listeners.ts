/** Event listeners and other subscriptions that end together. */
export class Listeners {
  private readonly stops: (() => void)[] = [];

  /** Listens in the capture phase by default: before the app does, and whatever it stops. */
  on(
    target: EventTarget,
    types: readonly string[],
    listener: (event: Event) => void,
    { capture = true } = {},
  ): void {
    for (const type of types) {
      target.addEventListener(type, listener, capture);
      this.add(() => target.removeEventListener(type, listener, capture));
    }
  }

  add(stop: () => void): void {
    this.stops.push(stop);
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }
}

/** The element and all that it is in, innermost first, across shadow roots. */
export function elementsOf(event: Event): Element[] {
  return event.composedPath().filter((target) => target instanceof Element);
}

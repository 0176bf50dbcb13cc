import type { NgZone } from '@angular/core';

/** Event listeners and other subscriptions that end together. */
export class Listeners {
  private readonly stops: (() => void)[] = [];

  constructor(private readonly zone: NgZone) {}

  get isOn(): boolean {
    return this.stops.length > 0;
  }

  /** Listens outside the zone, and by default before the app does and whatever it stops. */
  on(
    target: EventTarget,
    types: readonly string[],
    listener: (event: Event) => void,
    { capture = true } = {},
  ): void {
    for (const type of types) {
      this.zone.runOutsideAngular(() => target.addEventListener(type, listener, capture));
      this.add(() => target.removeEventListener(type, listener, capture));
    }
  }

  add(stop: () => void): void {
    this.stops.push(stop);
  }

  stop(): void {
    for (const stop of this.stops.splice(0).reverse()) stop();
  }
}

/** The element and all that it is in, innermost first, across shadow roots. */
export function elementsOf(event: Event): Element[] {
  return event.composedPath().filter((target) => target instanceof Element);
}

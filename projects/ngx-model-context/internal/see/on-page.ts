import { afterEveryRender, type Injector, signal, type Signal } from '@angular/core';

/** A shut dialog or tab may keep its content alive, but out of the document. */
export function isOnPage(element: Element, injector: Injector): Signal<boolean> {
  const isConnected = signal(true);
  afterEveryRender(() => isConnected.set(element.isConnected), { injector });
  return isConnected;
}

import type { NgZone } from '@angular/core';
import { Listeners } from 'ngx-model-context/internal/util';

/**
 * Resolves once the condition holds, which is asked whenever the page changes, or once `ended` has.
 * It sets no timer, since the user or the app may take for ever.
 */
export async function whenPage(
  document: Document,
  zone: NgZone,
  isMet: () => boolean,
  ended?: Promise<unknown>,
): Promise<void> {
  if (isMet()) return;
  const listeners = new Listeners(zone);
  await new Promise((resolve) => {
    const look = (): void => {
      if (isMet()) resolve(undefined);
    };
    const observer = zone.runOutsideAngular(() => new MutationObserver(look));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    listeners.add(() => observer.disconnect());
    listeners.on(document, ['transitionend', 'animationend'], look);
    void ended?.then(resolve);
  });
  listeners.stop();
}

import { DestroyRef, ElementRef, inject, NgZone } from '@angular/core';

/**
 * Angular copies every other component's styles into a shadow root, now and as they load. This
 * removes the copies, for a component with one stylesheet. Angular 20 has no encapsulation that does.
 */
export function keepOutAppStyles(): void {
  const root = inject<ElementRef<Element>>(ElementRef).nativeElement.shadowRoot;
  // The server renders no shadow root.
  if (!root) return;
  const own = root.lastElementChild;
  const removeCopies = (): void => {
    for (const child of [...root.children]) {
      if (child !== own && child.matches('style, link')) child.remove();
    }
  };
  removeCopies();
  const observer = inject(NgZone).runOutsideAngular(() => new MutationObserver(removeCopies));
  observer.observe(root, { childList: true });
  inject(DestroyRef).onDestroy(() => observer.disconnect());
}

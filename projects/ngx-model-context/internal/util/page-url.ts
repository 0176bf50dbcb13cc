import { DestroyRef, DOCUMENT, inject, Injectable, NgZone } from '@angular/core';

/**
 * The app's path and query. It follows the Navigation API, since Angular's `Location` would add
 * 2.4 kB to an app with no router. The test kit replaces it.
 */
@Injectable({ providedIn: 'root' })
export class PageUrl {
  private readonly window = inject(DOCUMENT).defaultView as Window & { navigation?: EventTarget };
  private readonly app = inject(DestroyRef);
  private readonly zone = inject(NgZone);

  read(): string {
    const { hash, pathname, search } = this.window.location;
    // With `withHashLocation()` the app's path and query are in the fragment.
    return hash.startsWith('#/') ? hash.slice(1).split('#')[0] : pathname + search;
  }

  path(): string {
    return this.read().split('?')[0];
  }

  /** Tells of each write of the URL, even one that changes nothing, for as long as the app lives. */
  onWrite(listener: () => void): void {
    const { navigation } = this.window;
    this.zone.runOutsideAngular(() => navigation?.addEventListener('currententrychange', listener));
    this.app.onDestroy(() => navigation?.removeEventListener('currententrychange', listener));
  }
}

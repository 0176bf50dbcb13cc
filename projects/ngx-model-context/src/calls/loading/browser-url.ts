import type { UrlSource } from 'ngx-model-context/internal';
import type { App } from '../app';

/** The URL by the Navigation API. Angular's `Location` would add 2.4 kB to an app with no router. */
export function browserUrl(app: App): UrlSource {
  const { location, navigation } = app.window as Window & { navigation?: EventTarget };
  return {
    // With `withHashLocation()` the app's path and query are in the fragment.
    path: () =>
      location.hash.startsWith('#/') ? location.hash.slice(1) : location.pathname + location.search,
    onUrlChange(listener) {
      navigation?.addEventListener('currententrychange', listener);
      app.onDestroy(() => navigation?.removeEventListener('currententrychange', listener));
    },
  };
}

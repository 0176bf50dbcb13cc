import { ApplicationConfig, provideBrowserGlobalErrorListeners } from '@angular/core';
import { provideRouter, withComponentInputBinding, withInMemoryScrolling } from '@angular/router';
import { provideModelContext, withPolyfill } from 'ngx-model-context';
import { routes } from './app.routes';
import { loadPolyfill } from './shell/polyfill';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(
      routes,
      withComponentInputBinding(),
      withInMemoryScrolling({ scrollPositionRestoration: 'enabled' }),
    ),
    provideModelContext(withPolyfill(loadPolyfill)),
  ],
};

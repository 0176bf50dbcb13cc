import { ApplicationConfig, provideBrowserGlobalErrorListeners } from '@angular/core';
import {
  UrlSerializer,
  provideRouter,
  withComponentInputBinding,
  withInMemoryScrolling,
} from '@angular/router';
import { provideModelContext, withPolyfill, withToolInterceptors } from 'ngx-model-context';
import { routes } from './app.routes';
import { failOnRefusal } from './orders/order-news';
import { LenientUrlSerializer } from './shell/lenient-url-serializer';
import { loadPolyfill } from './shell/polyfill';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(
      routes,
      withComponentInputBinding(),
      withInMemoryScrolling({ scrollPositionRestoration: 'enabled' }),
    ),
    { provide: UrlSerializer, useClass: LenientUrlSerializer },
    provideModelContext(withPolyfill(loadPolyfill), withToolInterceptors([failOnRefusal])),
  ],
};

import { type BootstrapContext, bootstrapApplication } from '@angular/platform-browser';
import { provideServerRendering, RenderMode, withRoutes } from '@angular/ssr';
import { provideModelContext, withPolyfill } from 'ngx-model-context';
import { shopProviders } from './config';
import { Shop } from './shop';

const providers = [
  shopProviders,
  provideModelContext(withPolyfill(() => Promise.reject(new Error('Loaded on the server')))),
  provideServerRendering(withRoutes([{ path: '**', renderMode: RenderMode.Prerender }])),
];

export default (context: BootstrapContext) => bootstrapApplication(Shop, { providers }, context);

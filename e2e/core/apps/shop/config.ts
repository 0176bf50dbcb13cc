import { inject } from '@angular/core';
import { provideClientHydration } from '@angular/platform-browser';
import { provideRouter, Router } from '@angular/router';
import { provideTools } from 'ngx-model-context';
import { provideRouteTools } from 'ngx-model-context/router';

export const shopProviders = [
  provideClientHydration(),
  provideRouter([
    { path: '', pathMatch: 'full', children: [] },
    {
      path: 'cart',
      loadComponent: async () => (await import('./cart')).Cart,
      providers: [
        provideRouteTools([{ name: 'get_total', description: 'The total.', execute: () => 12 }]),
      ],
    },
  ]),
  provideTools([
    {
      name: 'open_cart',
      description: 'Starts a navigation to the cart, and does not wait for it.',
      execute: () => void inject(Router).navigateByUrl('/cart'),
    },
  ]),
];

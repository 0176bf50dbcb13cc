import { provideHttpClient, withFetch } from '@angular/common/http';
import type { Routes } from '@angular/router';
import { provideNavigationTool } from 'ngx-model-context/router';
import { Guests } from '../plain/guests';
import './every-export';
import { Search } from './search';
import { settings } from './settings';
import { Shop } from './shop';

export const shopProviders = [
  settings.withFetch ? provideHttpClient(withFetch()) : provideHttpClient(),
  provideNavigationTool([
    { name: 'home', path: '/', description: 'The menu.' },
    { name: 'orders', path: '/orders', description: 'The orders so far, and a new one.' },
  ]),
];

export function shopRoutes(more: Routes): Routes {
  const children: Routes = [
    { path: '', component: Search },
    { path: 'orders', loadComponent: async () => (await import('./orders')).Orders },
    { path: 'guests', component: Guests },
    ...more,
  ];
  return [{ path: '', component: Shop, children }];
}

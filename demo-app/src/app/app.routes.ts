import { Routes } from '@angular/router';
import { provideNavigationTool } from 'ngx-model-context/router';
import { PAGES } from './shell/pages';
import { Shell } from './shell/shell';

export const routes: Routes = [
  {
    // The partner's site: the Partner page frames this route from a second origin.
    path: 'gelateria',
    title: 'Gelateria Luna',
    loadComponent: () => import('./partner/gelateria'),
  },
  {
    path: '',
    component: Shell,
    providers: [provideNavigationTool(PAGES)],
    children: [
      { path: '', pathMatch: 'full', loadChildren: () => import('./build/build.routes') },
      { path: 'checkout', loadChildren: () => import('./checkout/checkout.routes') },
      { path: 'orders', loadChildren: () => import('./orders/orders.routes') },
      {
        path: 'support',
        title: 'Support · Slice & Signal',
        loadComponent: () => import('./support/support-page'),
      },
      {
        path: 'partner',
        title: 'Partner · Slice & Signal',
        loadComponent: () => import('./partner/partner-page'),
      },
    ],
  },
  { path: '**', redirectTo: '' },
];

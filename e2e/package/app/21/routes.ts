import type { Routes } from '@angular/router';

export const ownRoutes: Routes = [
  { path: 'chat', loadComponent: async () => (await import('./chat')).Chat },
];

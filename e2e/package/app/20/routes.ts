import type { Routes } from '@angular/router';

export const ownRoutes: Routes = [
  { path: 'tables', loadChildren: async () => (await import('./tables')).TablesModule },
];

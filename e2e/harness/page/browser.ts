import { componentOf, kit, loadFor } from './app';
import { ErrorHandler, provideZoneChangeDetection } from '@angular/core';
import { bootstrapApplication, provideClientHydration } from '@angular/platform-browser';
import { ModelContextService, provideModelContext } from 'ngx-model-context';
import type { FormSpec, Kind } from './spec';

export async function start(describe: (tools: any) => FormSpec, kind: Kind, mode: string) {
  const providers = await loadFor(describe);
  const spec = describe(Object.assign(kit, { kind }));
  const errors: string[] = [];
  const events: string[] = [];
  const app = await bootstrapApplication(componentOf(spec, kind), {
    providers: [
      provideModelContext(...(spec.state?.['features'] ?? [])),
      providers,
      spec.state?.['providers'] ?? [],
      { provide: ErrorHandler, useValue: { handleError: (error: any) => errors.push(`${error}`) } },
      mode === 'zone' ? provideZoneChangeDetection() : [],
      mode === 'hydration' ? provideClientHydration() : [],
    ],
  });
  const service = app.injector.get(ModelContextService);
  if (!spec.state?.['isNeverStable']) await app.whenStable();
  await service.getTools();
  service.events$.subscribe(({ type }) => events.push(type));
  Object.assign(window, { app, service, errors, events, kit });
}

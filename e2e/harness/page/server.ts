import { componentOf, kit, loadFor } from './app';
import { bootstrapApplication, provideClientHydration } from '@angular/platform-browser';
import { provideServerRendering, renderApplication } from '@angular/platform-server';
import { provideModelContext } from 'ngx-model-context';
import type { FormSpec, Kind } from './spec';

export async function render(describe: (tools: any) => FormSpec, kind: Kind, document: string) {
  const providers = [provideServerRendering(), provideClientHydration(), provideModelContext()];
  providers.push(...((await loadFor(describe)) as any[]));
  const root = componentOf(describe(kit), kind);
  return renderApplication((context) => bootstrapApplication(root, { providers }, context), {
    document,
  });
}

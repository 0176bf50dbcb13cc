import {
  DOCUMENT,
  type EnvironmentProviders,
  inject,
  makeEnvironmentProviders,
  provideEnvironmentInitializer,
  type Provider,
} from '@angular/core';
import { guardRenderedForms, HostConnection } from 'ngx-model-context/internal';
import { RuntimeLoader } from './runtime-loader';

/** What a `with…` function returns, for `provideModelContext`. */
export interface ModelContextFeature {
  readonly providers: readonly Provider[];
}

/**
 * Starts the service with the app, and asks agents to wait until the first render's tools are
 * listed. It belongs in the app's root providers. The service also works without it.
 */
export function provideModelContext(...features: ModelContextFeature[]): EnvironmentProviders {
  return makeEnvironmentProviders([
    ...features.flatMap((feature) => feature.providers),
    provideEnvironmentInitializer(() => {
      guardRenderedForms(inject(DOCUMENT));
      const loading = inject(RuntimeLoader).get();
      inject(HostConnection).hold(async () => (await loading)?.firstToolsListed());
    }),
  ]);
}

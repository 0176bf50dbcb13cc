import { inject, type Provider } from '@angular/core';
import type { ControlAdapter } from 'ngx-model-context/internal/kits/controls';
import { CONTROL_ADAPTERS, type ProvidedAdapters } from './control-adapters';

/**
 * Teaches the forms under an injector, a component's too, some widgets. These adapters win over
 * those of injectors further out, and those over the shipped ones. In one list the first match wins.
 */
export function provideControlAdapters(adapters: readonly ControlAdapter[]): Provider {
  const useFactory = (): ProvidedAdapters => {
    const outer = inject(CONTROL_ADAPTERS, { skipSelf: true, optional: true }) ?? [];
    return {
      own: adapters,
      outer: [...outer.flatMap(({ own }) => own), ...(outer[0]?.outer ?? [])],
    };
  };
  return { provide: CONTROL_ADAPTERS, multi: true, useFactory };
}

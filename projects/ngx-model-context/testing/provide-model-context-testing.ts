import { Location } from '@angular/common';
import {
  type EnvironmentProviders,
  inject,
  Injector,
  makeEnvironmentProviders,
} from '@angular/core';
import { HOST_FINDER } from 'ngx-model-context/internal';
import { MemoryHost } from './memory-host';
import { TestAgent } from './test-agent';

/**
 * Gives a test's root injector a WebMCP host of its own, in memory, and provides `TestAgent`.
 * It touches no global, so each test starts clean. It may stand beside `provideModelContext()`,
 * whose interceptors then apply and whose polyfill is not loaded.
 */
export function provideModelContextTesting(): EnvironmentProviders {
  return makeEnvironmentProviders([
    TestAgent,
    { provide: MemoryHost, useFactory: createHost },
    {
      provide: HOST_FINDER,
      useFactory: () => {
        const host = inject(MemoryHost);
        return () => host;
      },
    },
  ]);
}

function createHost(): MemoryHost {
  const injector = inject(Injector);
  const host = new MemoryHost();
  host.testKit = {
    answerFor: (signal) => host.answers.get(signal),
    url() {
      // A test may have replaced `Location` with a stub that has only `back()`.
      const location: Partial<Location> = injector.get(Location);
      return {
        path: () => location.path?.() ?? '',
        onUrlChange: (listener) => location.onUrlChange?.(listener),
      };
    },
  };
  return host;
}

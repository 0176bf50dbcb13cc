import { type EnvironmentProviders, inject, makeEnvironmentProviders } from '@angular/core';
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
    { provide: MemoryHost, useFactory: () => new MemoryHost() },
    {
      provide: HOST_FINDER,
      useFactory: () => {
        const host = inject(MemoryHost);
        return () => host;
      },
    },
  ]);
}

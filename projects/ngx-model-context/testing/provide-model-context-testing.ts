import { type EnvironmentProviders, inject, makeEnvironmentProviders } from '@angular/core';
import { HOST_FINDER } from 'ngx-model-context/internal';
import { Clock, Consent, PageUrl } from 'ngx-model-context/internal/util';
import { MemoryHost } from './memory-host';
import { TestAgent } from './test-agent';
import { TestClock } from './test-clock';
import { TestConsent, TestUrl } from './test-page';

/**
 * Gives a test's root injector a WebMCP host of its own, in memory, and provides `TestAgent`.
 * It sets no global, so each test starts clean. It may stand beside `provideModelContext()`,
 * whose interceptors then apply and whose polyfill is not loaded.
 */
export function provideModelContextTesting(): EnvironmentProviders {
  return makeEnvironmentProviders([
    TestAgent,
    { provide: MemoryHost, useFactory: () => new MemoryHost() },
    { provide: Clock, useClass: TestClock },
    { provide: PageUrl, useClass: TestUrl },
    { provide: Consent, useClass: TestConsent },
    {
      provide: HOST_FINDER,
      useFactory: () => {
        const host = inject(MemoryHost);
        return () => host;
      },
    },
  ]);
}

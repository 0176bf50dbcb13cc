import { createEnvironmentInjector, EnvironmentInjector, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { ModelContextService } from './model-context-service';

describe('ModelContextService', () => {
  function setUp() {
    TestBed.configureTestingModule({ providers: [provideModelContextTesting()] });
    const injector = createEnvironmentInjector([], TestBed.inject(EnvironmentInjector));
    const agent = TestBed.inject(TestAgent);
    return { service: TestBed.inject(ModelContextService), agent, injector };
  }

  it('serves a checked tool until its owner is destroyed', async () => {
    const { service, agent, injector } = setUp();
    service.registerTool(
      {
        name: 'double',
        description: 'Doubles a count.',
        inputSchema: {
          type: 'object',
          properties: { count: { type: 'integer', minimum: 1 } },
          required: ['count'],
        },
        execute: ({ count }) => count * 2,
      },
      { injector },
    );

    expect(await agent.call('double', { count: '4' })).toBe(8);
    expect(await agent.call('double', { count: '0' })).toMatchObject({
      code: 'invalid_input',
      issues: [{ path: 'count', message: 'must be at least 1' }],
    });
    injector.destroy();
    expect(await agent.listTools()).toEqual([]);
  });

  it('follows a reactive tool', async () => {
    const { service, agent, injector } = setUp();
    const name = signal('first');
    const tool = () => ({ name: name(), description: 'Follows.', execute: () => undefined });
    const ref = service.registerTool(tool, { injector });

    expect(await agent.call('first')).toEqual({ ok: true });
    name.set('second');
    expect((await agent.listTools()).map(({ name }) => name)).toEqual(['second']);
    expect(ref.status()).toBe('registered');
  });
});

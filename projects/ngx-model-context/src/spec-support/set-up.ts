import { createEnvironmentInjector, EnvironmentInjector, ErrorHandler } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ModelContextService, type ToolCallEvent, type ToolDefinition } from 'ngx-model-context';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';

/** A tool with whatever a test does not care about filled in. */
export function tool(name: string, rest: Partial<ToolDefinition<any>> = {}): ToolDefinition<any> {
  return { name, description: 'A test tool.', execute: (input) => input, ...rest };
}

/** An app on the test kit's host, with its errors and events on record. */
export function setUp(...providers: unknown[]) {
  const errors: Error[] = [];
  const handler = { handleError: (error: Error) => void errors.push(error) };
  TestBed.configureTestingModule({
    providers: [
      provideModelContextTesting(),
      { provide: ErrorHandler, useValue: handler },
      providers,
    ],
  });
  const service = TestBed.inject(ModelContextService);
  const agent = TestBed.inject(TestAgent);
  const root = TestBed.inject(EnvironmentInjector);
  const events: string[] = [];
  const calls: ToolCallEvent[] = [];
  service.events$.subscribe((event) => events.push(Object.values(event).join(' ')));
  service.calls$.subscribe((event) => calls.push(event));

  return {
    service,
    agent,
    errors,
    events,
    calls,
    names: async () => (await agent.listTools()).map(({ name }) => name),
    /** Registers a tool under an owner of its own. */
    add(source: ToolDefinition<any> | (() => ToolDefinition<any> | undefined)) {
      const owner = createEnvironmentInjector([], root);
      return { ...service.registerTool(source, { injector: owner }), owner };
    },
  };
}

/** What an agent gets from a tool that returns its checked input. */
export async function echo(inputSchema: unknown, input: object | string): Promise<any> {
  const { add, agent, errors } = setUp();
  add(tool('echo', { inputSchema }));
  await agent.listTools();
  expect(errors).toEqual([]);
  return agent.call('echo', input);
}

/** An `execute` that runs until the test ends it. */
export function gate() {
  const started = Promise.withResolvers<AbortSignal>();
  const { promise, resolve } = Promise.withResolvers<unknown>();
  const execute = (_: unknown, { signal }: { signal: AbortSignal }) => {
    started.resolve(signal);
    return promise;
  };
  return { execute, started: started.promise, finish: resolve };
}

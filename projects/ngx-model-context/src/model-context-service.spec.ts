import { ApplicationRef, Injector, PLATFORM_ID } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { HOST_FINDER } from 'ngx-model-context/internal';
import { firstValueFrom } from 'rxjs';
import { gate, setUp, tool } from './spec-support/set-up';

describe('ModelContextService', () => {
  it('lists plain objects by name, without $schema', async () => {
    const { add, agent } = setUp();
    add(tool('b'));
    const inputSchema = {
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      required: ['x'],
    };
    add(tool('a', { title: 'A', inputSchema, annotations: { readOnlyHint: true } }));
    const [a, b] = await agent.listTools();
    expect(a).toMatchObject({ name: 'a', title: 'A', annotations: { readOnlyHint: true } });
    expect(a.inputSchema).toEqual({ type: 'object', required: ['x'] });
    expect(b.window).toBe(window);
  });

  it.each(['{oops', '7', 'null'])('rejects the input text %s, naming the tool', async (text) => {
    const { add, service } = setUp();
    add(tool('a'));
    await expect(service.executeTool('a', text)).rejects.toThrow('"a" must be a JSON object');
  });

  it('is stable once tools are registered, and while a call runs', async () => {
    const { add, service } = setUp();
    const { execute, started, finish } = gate();
    const ref = add(tool('slow', { execute }));
    expect(ref.status()).toBe('pending');
    await TestBed.inject(ApplicationRef).whenStable();
    expect([ref.status(), ref.running()]).toEqual(['registered', false]);

    const answer = service.executeTool('slow');
    await started;
    await TestBed.inject(ApplicationRef).whenStable();
    expect(ref.running()).toBe(true);
    finish(1);
    expect([await answer, ref.running()]).toEqual([1, false]);
  });

  it('reads the list for tools$ once a burst, and only for subscribers', async () => {
    const { add, service } = setUp();
    const app = TestBed.inject(ApplicationRef);
    await app.whenStable();
    const getTools = jest.spyOn(TestBed.inject(HOST_FINDER)()!, 'getTools');
    const lengths: number[] = [];
    const subscription = service.tools$.subscribe((tools) => lengths.push(tools.length));
    await firstValueFrom(service.tools$);
    for (const name of ['a', 'b', 'c']) add(tool(name));
    await app.whenStable();
    expect(lengths).toEqual([0, 3]);

    subscription.unsubscribe();
    getTools.mockClear();
    add(tool('d'));
    await app.whenStable();
    expect(getTools).not.toHaveBeenCalled();
  });

  it('completes its streams with the app', async () => {
    const { service, names } = setUp();
    const complete = jest.fn();
    for (const name of ['events$', 'calls$', 'tools$']) service[name].subscribe({ complete });
    await names();
    TestBed.resetTestingModule();
    expect(complete).toHaveBeenCalledTimes(3);
  });

  describe.each([
    ['without WebMCP', { provide: HOST_FINDER, useValue: () => undefined }],
    ['on the server', { provide: PLATFORM_ID, useValue: 'server' }],
  ])('%s', (_, provider) => {
    it('lists nothing and reports nothing', async () => {
      const { add, service, errors } = setUp(provider);
      expect(add(tool('a')).status()).toBe('inactive');
      expect(service.support()).toBe('unsupported');
      expect(await service.getTools()).toEqual([]);
      expect(await firstValueFrom(service.tools$)).toEqual([]);
      await expect(service.executeTool('a')).rejects.toThrow('"a" without WebMCP');
      expect(errors).toEqual([]);
    });

    it('still asks for an owner', () => {
      const { service } = setUp(provider);
      expect(() => service.registerTool(tool('a'))).toThrow('Tool "a" has no owner');
      service.registerTool(tool('a'), { injector: TestBed.inject(Injector) });
    });
  });
});

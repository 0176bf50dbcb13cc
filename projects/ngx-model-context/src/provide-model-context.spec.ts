import { createEnvironmentInjector, EnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { HOST_FINDER } from 'ngx-model-context/internal';
import { MemoryHost } from '../testing/memory-host';
import { defineTool, provideModelContext, provideTools, withPolyfill } from './public-api';
import { setUp, tool } from './spec-support/set-up';

describe('provideModelContext', () => {
  it('holds the host until the first tools are in', async () => {
    const { promise: listed, resolve } = Promise.withResolvers();
    const host = Object.assign(new MemoryHost(), {
      waitForToolsUntil: (hold) => resolve(hold.then(() => host.getTools())),
    });
    const finder = { provide: HOST_FINDER, useValue: () => host };
    setUp(finder, provideModelContext(), provideTools([tool('a')]));
    expect(await listed).toMatchObject([{ name: 'a' }]);
  });
});

describe('withPolyfill', () => {
  it('registers what was waiting once the polyfill is there', async () => {
    let host: MemoryHost | undefined;
    const { promise, resolve } = Promise.withResolvers<void>();
    const load = () => promise.then(() => (host = new MemoryHost()));
    const finder = { provide: HOST_FINDER, useValue: () => host };
    const { add, service, names } = setUp(finder, provideModelContext(withPolyfill(load)));
    const ref = add(tool('stays'));
    add(tool('leaves')).owner.destroy();
    expect([service.support(), ref.status()]).toEqual(['loading', 'pending']);
    resolve();
    expect(await names()).toEqual(['stays']);
    expect([service.support(), ref.status()]).toEqual(['available', 'registered']);
  });

  it('loads nothing where there is a host', async () => {
    const load = jest.fn();
    await setUp(provideModelContext(withPolyfill(load))).names();
    expect(load).not.toHaveBeenCalled();
  });

  it('reports a polyfill that does not load, and goes on without', async () => {
    const offline = new Error('offline');
    const { add, service, names, errors } = setUp(
      { provide: HOST_FINDER, useValue: () => undefined },
      provideModelContext(withPolyfill(() => Promise.reject(offline))),
    );
    const ref = add(tool('a'));
    expect(await names()).toEqual([]);
    expect([service.support(), ref.status(), errors]).toEqual([
      'unsupported',
      'inactive',
      [offline],
    ]);
  });
});

describe('provideTools', () => {
  it('serves its tools in the root injector', async () => {
    const { agent } = setUp(provideTools([defineTool(tool('a', { execute: () => 1 }))]));
    expect(await agent.call('a')).toBe(1);
  });

  it('points to provideRouteTools in any other', () => {
    setUp();
    const root = TestBed.inject(EnvironmentInjector);
    expect(() => createEnvironmentInjector([provideTools([])], root)).toThrow('provideRouteTools');
  });
});

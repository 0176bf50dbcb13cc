import { signal } from '@angular/core';
import { setUp, tool } from '../src/spec-support/set-up';

describe('TestAgent', () => {
  afterEach(() => jest.useRealTimers());

  it.each(['first', 'second'])('starts clean in the %s test, and sets no global', async (name) => {
    const { add, names } = setUp();
    add(tool(name));
    expect(await names()).toEqual([name]);
    expect('modelContext' in document).toBe(false);
  });

  it('names the known tools for an unknown one', async () => {
    const { add, agent } = setUp();
    await expect(agent.call('c')).rejects.toThrow('no tool named "c". There are no tools.');
    add(tool('b'));
    add(tool('a'));
    await expect(agent.call('c')).rejects.toThrow('no tool named "c". The tools are: a, b.');
  });

  it('sends input and results as JSON', async () => {
    const { add, agent } = setUp();
    const state = { at: new Date(0), gone: undefined };
    const execute = jest.fn(() => state);
    add(tool('a', { execute }));
    const asJson = { at: '1970-01-01T00:00:00.000Z' };
    expect(await agent.call('a', state)).toEqual(asJson);
    expect(execute).toHaveBeenCalledWith(asJson, expect.anything());
  });

  it.each([true, false])('works under fake timers (microtasks too: %s)', async (microtasks) => {
    jest.useFakeTimers({ doNotFake: microtasks ? [] : ['queueMicrotask'] });
    const { add, agent, names } = setUp();
    const isShown = signal(false);
    const first = add(tool('show', { execute: () => isShown.set(true) }));
    add(() => (isShown() ? tool('shown') : undefined));
    await agent.call('show');
    first.owner.destroy();
    add(() => tool('next'));
    expect(await names()).toEqual(['next', 'shown']);
  });
});

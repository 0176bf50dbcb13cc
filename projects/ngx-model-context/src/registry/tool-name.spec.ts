import { TestBed } from '@angular/core/testing';
import { HOST_FINDER } from 'ngx-model-context/internal';
import { fc } from '../spec-support/arbitraries';
import { setUp, tool } from '../spec-support/set-up';

describe('two owners of one name', () => {
  let warn: jest.SpyInstance;
  beforeEach(() => (warn = jest.spyOn(console, 'warn').mockImplementation()));
  afterEach(() => warn.mockRestore());

  it.each([
    ['look-alikes', 'A test tool.', 1],
    ['different tools', 'Another.', 5],
  ])('the newer serves and the older returns: %s', async (_, description, changes) => {
    const { add, agent, events, errors } = setUp();
    const older = add(tool('a', { execute: () => 'older' }));
    await agent.listTools();
    const newer = add(tool('a', { description, execute: () => 'newer' }));
    expect([await agent.call('a'), older.status()]).toEqual(['newer', 'shadowed']);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('"a" has 2 living owners')]]);
    newer.owner.destroy();
    expect([await agent.call('a'), older.status()]).toEqual(['older', 'registered']);
    expect(events.filter((event) => event === 'toolchange')).toHaveLength(changes);
    expect(errors).toEqual([]);
  });

  it('a broken newcomer leaves the older in place', async () => {
    const { add, agent } = setUp();
    add(tool('a', { execute: () => 'older' }));
    add(tool('a', { description: '' }));
    expect(await agent.call('a')).toBe('older');
  });

  it('a late refusal of the older registration leaves the newer alone', async () => {
    const { add, agent, errors } = setUp();
    const slow = Promise.withResolvers<void>();
    const asked = Promise.withResolvers<void>();
    jest.spyOn(TestBed.inject(HOST_FINDER)()!, 'registerTool').mockImplementationOnce(() => {
      asked.resolve();
      return slow.promise;
    });
    const older = add(tool('a'));
    await asked.promise;
    older.owner.destroy();
    const newer = add(tool('a', { description: 'Newer.', execute: () => 'newer' }));
    await Promise.resolve();
    slow.reject(new DOMException('Duplicate', 'InvalidStateError'));
    expect([await agent.call('a'), newer.status(), errors]).toEqual(['newer', 'registered', []]);
  });

  it('after any comings and goings, the newest living owner serves', async () => {
    const step = fc.record({
      leaver: fc.option(fc.nat(), { freq: 2 }),
      description: fc.constantFrom('One.', 'Two.'),
      isReactive: fc.boolean(),
      microtasks: fc.nat(6),
    });
    const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      TestBed.resetTestingModule();
      const { add, agent, errors } = setUp();
      await agent.listTools();
      const living = [];
      for (const [id, { leaver, description, isReactive, microtasks }] of steps.entries()) {
        const made = tool('a', { description, execute: () => id });
        if (leaver === null)
          living.push({ id, description, ...add(isReactive ? () => made : made) });
        else living.splice(leaver % living.length, 1)[0]?.owner.destroy();
        for (let turn = 0; turn < microtasks; turn++) await undefined;
      }
      const newest = living.at(-1);
      const listed = await agent.listTools();
      expect(listed.map((each) => each.description)).toEqual(newest ? [newest.description] : []);
      if (newest) expect(await agent.call('a')).toBe(newest.id);
      expect(living.map((each) => each.status())).toEqual(
        living.map((each) => (each === newest ? 'registered' : 'shadowed')),
      );
      expect(errors).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  }, 30_000);
});

import { Component, computed, inject, input, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ModelContextService } from '../model-context-service';
import { gate, setUp, tool } from '../spec-support/set-up';

@Component({ selector: 'app-picker', template: '' })
class Picker {
  readonly choices = input.required<string[]>();
  readonly ref = inject(ModelContextService).registerTool(() =>
    tool('pick', { inputSchema: { properties: { choice: { enum: this.choices() } } } }),
  );
}

@Component({
  imports: [Picker],
  template: '@for (key of [key()]; track key) { <app-picker [choices]="choices()" /> }',
})
class Page {
  readonly key = signal(1);
  readonly choices = signal(['a']);
}

describe("a tool's lifetime", () => {
  it.each(['owner', 'signal', 'unregister'])('ends by its %s', async (way) => {
    const { add, service, names } = setUp();
    const { owner } = add(tool('other'));
    const life = new AbortController();
    const ref = service.registerTool(tool('a'), { injector: owner, signal: life.signal });
    expect(await names()).toContain('a');
    ({ owner: () => owner.destroy(), signal: () => life.abort(), unregister: ref.unregister })[
      way
    ]!();
    expect(await names()).not.toContain('a');
    expect(ref.status()).toBe('inactive');
    ref.unregister();
  });

  it('takes a signal as the only owner, unless it has aborted', async () => {
    const { service, names } = setUp();
    service.registerTool(tool('a'), { signal: new AbortController().signal });
    const late = service.registerTool(tool('b'), { signal: AbortSignal.abort() });
    expect([await names(), late.status()]).toEqual([['a'], 'inactive']);
  });

  it('lets a running call finish, unaborted, after its owner is gone', async () => {
    const { add, agent, names } = setUp();
    const { execute, started, finish } = gate();
    const { owner } = add(tool('a', { execute }));
    const answer = agent.call('a');
    const signal = await started;
    owner.destroy();
    expect(await names()).toEqual([]);
    finish('done');
    expect([await answer, signal.aborted]).toEqual(['done', false]);
  });

  it('can start inside a computed', async () => {
    const { add, names } = setUp();
    await names();
    computed(() => add(() => tool('a')))();
    expect(await names()).toEqual(['a']);
  });
});

describe('a reactive tool', () => {
  it.each(['before', 'after'])(
    'follows a required input, made %s the code has loaded',
    async (when) => {
      const { agent, errors } = setUp();
      if (when === 'after') await agent.listTools();
      const page = TestBed.createComponent(Page).componentInstance;
      expect(await agent.call('pick', { choice: 'b' })).toMatchObject({ code: 'invalid_input' });
      page.choices.set(['b']);
      expect(await agent.call('pick', { choice: 'b' })).toEqual({ choice: 'b' });
      expect(errors).toEqual([]);
    },
  );

  it('causes no toolchange when its component is made anew', async () => {
    const { names, events, errors } = setUp();
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const page = TestBed.createComponent(Page).componentInstance;
    await names();
    page.key.set(2);
    expect(await names()).toEqual(['pick']);
    expect([events, errors]).toEqual([['toolchange'], []]);
    expect(warn).not.toHaveBeenCalledWith(expect.stringContaining('owners'));
    warn.mockRestore();
  });

  it('causes none when its successor is first read a render later', async () => {
    const { add, names, events } = setUp();
    const { owner } = add(() => tool('a'));
    await names();
    owner.destroy();
    const successor = add(() => tool('a'));
    await TestBed.inject(ModelContextService).getTools();
    expect([successor.status(), events]).toEqual(['registered', ['toolchange']]);
  });

  it('leaves, returns and changes its name', async () => {
    const { add, names } = setUp();
    const name = signal('');
    const ref = add(() => (name() ? tool(name()) : undefined));
    for (const next of ['', 'a', 'b', '', 'a']) {
      name.set(next);
      expect([await names(), ref.status()]).toEqual(
        next ? [[next], 'registered'] : [[], 'inactive'],
      );
    }
  });

  it('swaps execute without telling the browser', async () => {
    const { add, agent, events } = setUp();
    const count = signal(1);
    add(() =>
      tool('a', {
        execute: (
          (seen) => () =>
            seen
        )(count()),
      }),
    );
    await agent.listTools();
    count.set(2);
    expect(await agent.call('a')).toBe(2);
    expect(events).toEqual(['toolchange', 'toolactivated a']);
  });

  it('fails while its function throws, and recovers', async () => {
    const { add, names, errors } = setUp();
    const record = signal<{ name: string } | undefined>({ name: 'a' });
    const ref = add(() => tool(record()!.name));
    await names();
    record.set(undefined);
    expect([await names(), ref.status()]).toEqual([[], 'failed']);
    expect(errors).toEqual([ref.error()]);
    expect(errors[0].message).toMatch(/^Tool "a" .* threw/);
    record.set({ name: 'a' });
    expect([await names(), ref.status(), ref.error()]).toEqual([['a'], 'registered', undefined]);
  });
});

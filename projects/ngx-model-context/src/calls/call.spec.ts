import { Component, ElementRef, inject, PendingTasks, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ModelContextService } from '../model-context-service';
import { setUp, tool } from '../spec-support/set-up';

@Component({ selector: 'app-dialog', template: '' })
class Dialog {
  readonly ref = inject(ModelContextService).registerTool(() => tool('confirm'));
}

@Component({
  imports: [Dialog],
  template: '{{ text }} {{ ticks() }} @if (isOpen()) { <app-dialog /> }',
})
class Page {
  text = 'before';
  readonly ticks = signal(0);
  readonly isOpen = signal(false);
  action: () => unknown = () => undefined;
  readonly ref = inject(ModelContextService).registerTool(
    tool('act', { execute: () => this.action() }),
  );
}

function showPage() {
  const app = setUp();
  const fixture = TestBed.createComponent(Page);
  return { ...app, page: fixture.componentInstance, element: fixture.nativeElement };
}

describe('a call', () => {
  afterEach(() => jest.useRealTimers());

  it("runs in its owner's injection context", async () => {
    const { agent, page, element } = showPage();
    page.action = () => inject(ElementRef).nativeElement === element;
    expect(await agent.call('act')).toBe(true);
  });

  it.each([false, true])('shows a plain field (unregistering: %s)', async (unregisters) => {
    const { agent, page, element } = showPage();
    page.action = async () => {
      if (unregisters) page.ref.unregister();
      await new Promise((resolve) => setTimeout(resolve));
      page.text = 'after';
    };
    await agent.call('act');
    expect(element.textContent).toContain('after');
  });

  it("answers once a dialog's tools are listed, with no timer to wait for", async () => {
    const { agent, page, events } = showPage();
    jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
    page.action = () => page.isOpen.set(true);
    await agent.call('act');
    expect(events).toEqual(['toolchange', 'toolactivated act', 'toolchange']);
  });

  it('waits a second at most for work that it started, and says that it goes on', async () => {
    const { agent, page, calls, service } = showPage();
    jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
    // A render that is due, as for a spinner, does not make the app count as busy.
    service.calls$.subscribe(() => page.ticks.update((ticks) => ticks + 1));
    page.action = () => void inject(PendingTasks).add();
    const answer = agent.call('act');
    await jest.advanceTimersByTimeAsync(999);
    expect(calls).toHaveLength(1);
    await jest.advanceTimersByTimeAsync(1);
    expect(await answer).toEqual({ ok: true, loading: true });
  });

  it('waits for nothing when it is read-only', async () => {
    const { add, agent } = setUp();
    jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
    const execute = () => void inject(PendingTasks).add();
    add(tool('read', { annotations: { readOnlyHint: true }, execute }));
    expect(await agent.call('read')).toEqual({ ok: true });
  });

  it('is cancelled when a toolactivated listener removes its owner', async () => {
    const { add, agent, service, errors } = setUp();
    const { owner } = add(tool('a'));
    service.events$.subscribe(({ type }) => type === 'toolactivated' && owner.destroy());
    expect(await agent.call('a')).toMatchObject({ code: 'cancelled' });
    expect(errors).toEqual([]);
  });
});

import { Component, PendingTasks, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  ModelContextService,
  provideModelContext,
  withConfirmation,
  withToolInterceptors,
} from 'ngx-model-context';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { ButtonTool } from './button-tool';

@Component({
  imports: [ButtonTool],
  template: `
    @for (row of rows(); track $index) {
      <button
        toolname="remove"
        tooldescription="Removes a row."
        [toolItem]="row"
        [toolConfirm]="asks() ? 'Remove ' + row + '?' : null"
        [hidden]="row === 'hidden'"
        (click)="remove(row)"
      >
        Remove
      </button>
    }
    @if (hasNext()) {
      <fieldset [disabled]="state() === 'disabled'" [attr.inert]="state() === 'inert' ? '' : null">
        <span
          toolButton
          toolname="next"
          tooldescription="Goes on."
          [toolBusy]="state() === 'busy'"
          [attr.aria-disabled]="state() === 'aria'"
        >
          <button type="button" (click)="step.set(step() + 1)">Next</button>
        </span>
      </fieldset>
    }
    <p role="status">Step {{ step() }}</p>
  `,
})
class Page {
  readonly rows = signal(['Ant', 'Bee']);
  readonly asks = signal(false);
  readonly hasNext = signal(true);
  readonly state = signal('');
  readonly step = signal(1);

  remove(row: string): void {
    this.rows.update((rows) => rows.filter((each) => each !== row));
  }
}

function start(...features: Parameters<typeof provideModelContext>) {
  TestBed.configureTestingModule({
    providers: [provideModelContext(...features), provideModelContextTesting()],
  });
  const fixture = TestBed.createComponent(Page);
  const agent = TestBed.inject(TestAgent);
  const names = async () => (await agent.listTools()).map(({ name }) => name);
  return {
    agent,
    names,
    page: fixture.componentInstance,
    root: fixture.nativeElement as HTMLElement,
  };
}

// The first test compiles the lazy chunks.
jest.setTimeout(30_000);
afterEach(() => jest.restoreAllMocks());

describe('ButtonTool', () => {
  it('is listed while rendered, and a call clicks it', async () => {
    const { agent, names, page, root } = start();
    expect(await agent.call('next')).toEqual({
      ok: true,
      status: 'pressed',
      page: { url: 'http://localhost/', title: '', messages: ['Step 2'] },
    });
    expect(root.querySelector('[toolname], [tooldescription]')).toBeNull();
    page.hasNext.set(false);
    expect(await names()).toEqual(['remove']);
    root.remove();
    expect(await names()).toEqual([]);
    document.body.append(root);
    expect(await names()).toEqual(['remove']);
  });

  it.each([
    ['disabled', 'not_writable'],
    ['aria', 'not_writable'],
    ['inert', 'not_writable'],
    ['busy', 'busy'],
  ])('is not pressed while %s', async (state, code) => {
    const { agent, page } = start();
    page.state.set(state);
    expect(await agent.call('next')).toMatchObject({ code });
    expect(page.step()).toBe(1);
  });

  it('is one tool for 1,000 rows, which stays as they come, go and reload', async () => {
    const { agent, names, page } = start();
    await names();
    const events: string[] = [];
    TestBed.inject(ModelContextService).events$.subscribe(({ type }) => events.push(type));

    const loaded = TestBed.inject(PendingTasks).add();
    page.rows.set([]);
    await names();
    page.rows.set(Array.from({ length: 1000 }, (_, n) => `Row ${n}`));
    await names();
    loaded();
    expect(await agent.call('remove', { item: 'Row 700' })).toMatchObject({ status: 'pressed' });
    expect(page.rows().slice(699, 701)).toEqual(['Row 699', 'Row 701']);
    expect(events).toEqual(['toolactivated']);

    const { issues } = (await agent.call('remove', { item: 'ow 99' })) as any;
    expect(issues[0].message).toMatch(/^The items include: "Row 99", "Row 990"/);
    expect(issues[0].message.match(/Row/g)).toHaveLength(20);

    page.rows.set([]);
    expect(await names()).toEqual(['next']);
  });

  it('presses nothing for a miss, twins or a hidden row, and names only what is in reach', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const { agent, page } = start();
    page.rows.set(['Ant', 'Ant', 'Bee', 'hidden']);
    const invalid = {
      code: 'invalid_input',
      issues: [{ path: 'item', message: 'The items are: "Ant", "Bee".' }],
    };
    expect(await agent.call('remove', { item: 'Cat' })).toMatchObject(invalid);
    expect(await agent.call('remove', { item: 'Ant' })).toMatchObject(invalid);
    expect(await agent.call('remove', { item: 'hidden' })).toMatchObject({ code: 'not_writable' });
    expect(page.rows()).toHaveLength(4);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('the toolItem "Ant"'));
  });

  it('needs the yes of the user', async () => {
    const { agent, page } = start();
    page.asks.set(true);
    expect(await agent.call('remove', { item: 'Ant' })).toMatchObject({ code: 'declined' });
    expect(await agent.call('remove', { item: 'Bee' }, { confirm: true })).toMatchObject({
      ok: true,
    });
    expect(page.rows()).toEqual(['Ant']);
  });

  it('is cancelled when its button has come to stand for another row', async () => {
    const questions: string[] = [];
    const { names, page } = start(
      withConfirmation((question) => {
        questions.push(question);
        page.rows.set(['Bee', 'Cat']);
        return true;
      }),
    );
    page.asks.set(true);
    await names();
    const answer = await TestBed.inject(ModelContextService).executeTool('remove', { item: 'Ant' });
    expect(answer).toMatchObject({ code: 'cancelled' });
    expect(questions).toEqual(['Remove Ant?']);
    expect(page.rows()).toEqual(['Bee', 'Cat']);
  });

  it('presses the item that an interceptor has put in', async () => {
    const { agent, page } = start(
      withToolInterceptors([(call, next) => next({ ...call, input: { item: 'Bee' } })]),
    );
    await agent.call('remove', { item: 'Ant' });
    expect(page.rows()).toEqual(['Ant']);
  });
});

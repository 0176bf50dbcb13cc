import { componentOf } from '../page/app';
import { afterNextRender, ErrorHandler, PendingTasks } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { ModelContextService, provideModelContext, withConfirmation } from 'ngx-model-context';
import { Clock, DEADLINES } from 'ngx-model-context/internal/util';
import type { Kind } from '../page/spec';
import { assert } from './claims';
import { type PressPage, pressSpec, type PressStep } from './press-pages';

const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

class HastyClock extends Clock {
  override readonly deadlines = { ...DEADLINES, reveal: 30, typing: 20, announcement: 20 };
}

/** One generated page, on which an agent's calls press while the user types with real keys. */
export class PressTrial {
  private app: any;
  private page: any;
  private readonly problems: string[] = [];
  /** In the step at hand: what the buttons have done, and the questions that got a yes. */
  private ran: string[] = [];
  private agreed: string[] = [];
  private agrees = false;

  constructor(
    private readonly shape: PressPage,
    private readonly tally: Record<string, number>,
  ) {}

  async play(kind: Kind, steps: PressStep[]) {
    await this.start(kind);
    try {
      for (const step of steps) await this.take(step, kind);
    } finally {
      this.app.destroy();
    }
  }

  private async start(kind: Kind) {
    document.body.replaceChildren(document.createElement('app-root'));
    const ask = (question: string) => this.agrees && Boolean(this.agreed.push(question));
    this.app = await bootstrapApplication(componentOf(pressSpec(this.shape), kind), {
      providers: [
        provideModelContext(withConfirmation(ask)),
        { provide: Clock, useFactory: () => new HastyClock() },
        { provide: ErrorHandler, useValue: { handleError: (e) => this.problems.push(e.stack) } },
      ],
    });
    const page = (this.page = (window as any).page);
    const { injector } = this.app;
    const { loads, takesFocus } = this.shape;
    const load = (part: string, loaded = () => undefined as unknown) => {
      if (!loads) return afterNextRender(loaded, { injector });
      page.set({ loading: part });
      return injector.get(PendingTasks).run(async () => {
        await pause(loads);
        page.set({ loading: null });
        afterNextRender(loaded, { injector });
      });
    };
    page.ran = (what: string) => this.noteRun(what);
    page.go = (at: number) => {
      page.set({ at });
      load('section');
    };
    page.toggle = (name: string) => {
      page.set({ menu: page.s().menu === name ? null : name });
      const first = () => document.querySelector<HTMLElement>('[role=menuitem]');
      if (page.s().menu) load('menu', () => takesFocus && first()?.focus());
    };
    await this.app.whenStable();
    await injector.get(ModelContextService).getTools();
  }

  private noteRun(what: string) {
    this.ran.push(what);
    const isGuarded = what.startsWith('Delete') || what === `tab ${this.shape.guardedTab}`;
    if (!isGuarded) return;
    const yes = this.agreed.indexOf(what);
    if (yes < 0) this.problems.push(`"${what}" ran unasked`);
    else this.agreed.splice(yes, 1);
  }

  private async take(step: PressStep, kind: Kind) {
    const { page, shape } = this;
    const { call } = step;
    const { at } = page.s();
    // What an agent sends for the user's own field is the other property's matter.
    // An `ngModel` field goes with its step, and nothing is left to give keys to.
    const mayGo =
      kind === 'template' && shape.isLazy && (shape.way === 'wizard' || at === shape.guardedTab);
    const isInField = step.box === 'field' && !(`f${at}` in call.input) && !mayGo;
    const id = isInField ? `f${at}` : 'outside';
    const box = () => document.getElementById(id) as HTMLInputElement | null;
    const text = (): string => (isInField ? page.m()[id] : box()!.value);
    const before = text();
    [this.ran, this.agreed, this.agrees] = [[], [], step.agrees];
    box()!.focus();
    box()!.setSelectionRange(before.length, before.length);

    // A call cannot go back to a wizard's step, or unasked to a guarded tab. Once its fill is over,
    // the user sees that their field has gone. While a section loads, the fill is surely not over.
    const mayStayAway = isInField && (shape.way === 'wizard' || at === shape.guardedTab);
    const keys: { event: KeyboardEvent; isForField: boolean }[] = [];
    const onKey = (event: KeyboardEvent) => {
      const isAway = mayStayAway && !box()?.checkVisibility() && !page.s().loading;
      if (event.isTrusted) keys.push({ event, isForField: !isAway });
    };
    // A key that nothing has taken would otherwise press what has the focus.
    const dropStray = (event: KeyboardEvent) => {
      if (keys.at(-1)?.event !== event || keys.at(-1)!.isForField) return;
      event.preventDefault();
      keys.pop();
    };
    addEventListener('keydown', onKey, true);
    addEventListener('keydown', dropStray);
    const answered = this.app.injector.get(ModelContextService).executeTool(call.tool, call.input);
    await pause(step.after);
    await (window as any).typeKeys(step.keys);
    const answer = await answered;
    removeEventListener('keydown', onKey, true);
    removeEventListener('keydown', dropStray);
    const typed = keys.map(({ event }) => event.key).join('');
    await this.app.whenStable();

    const outcome = `${call.tool} ${answer.code ?? answer.status ?? 'listed'}`;
    this.tally[outcome] = (this.tally[outcome] ?? 0) + 1;
    const evidence = { shape, step, answer, ran: this.ran, before, typed, now: text() };
    assert(!this.problems.length, 'nothing guarded runs unasked', [this.problems, evidence]);
    assert(text() === before + typed, "every key is in the user's field", evidence);
    assert(!this.ran.includes('order') && !page.log.runs.length, 'nothing is saved', evidence);
    const entries = this.ran.filter((what) => !what.startsWith('tab'));
    const named = answer.status === 'pressed' ? `${call.input.action} ${call.input.item}` : '';
    assert(entries.join() === named, 'the named entry of the named record runs, alone', evidence);
    assert(!document.querySelector('[role=menu]'), 'no menu stays open', evidence);
    for (const [key, sent] of answer.code === 'awaiting_user' ? Object.entries(call.input) : []) {
      assert(page.m()[key] === sent, 'a value that was sent arrives', evidence);
    }
  }
}

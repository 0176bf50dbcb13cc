import { componentOf } from '../page/app';
import { Location } from '@angular/common';
import { ErrorHandler } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { ModelContextService } from 'ngx-model-context';
import { Clock, DEADLINES } from 'ngx-model-context/internal/util';
import { debouncing } from '../page/custom-controls';
import { type Kind, valueAt } from '../page/spec';
import { assert, assertArrived, assertDiscreet, assertOnlySentWasWritten, flatten } from './claims';
import { type Leaf, type Node, specOf } from './forms';
import { LAYOUTS, type Manner } from './layouts';
import { type CallRecord, Ledger } from './ledger';
import type { Step } from './steps';
import { User } from './user';

let records = 0;

/** A fill waits a second for a locked field to open, and two for the user's typing to end. */
class HastyClock extends Clock {
  override readonly deadlines = { ...DEADLINES, reveal: 1, typing: 2, reaction: 0 };
}

/** One generated form, played by an agent and a user. It judges by the shape, not by the library. */
export class Trial {
  private app: any;
  private page: any;
  private leaves!: Map<string, Leaf>;
  private user!: User;
  private readonly ledger: Ledger;
  private readonly errors: unknown[] = [];
  private readonly calls: Promise<unknown>[] = [];
  private readonly open = new Set<number>();
  /** By id: the calls that answered `awaiting_user`, and whose outcome is not known yet. */
  private readonly late = new Map<string, CallRecord>();
  /** The form at each time that left nothing to undo. A save is one until its call says that it failed. */
  private readonly settled: { values: Map<string, unknown>; by?: CallRecord }[] = [];
  private agent = new AbortController();
  private onFilled: (() => void) | undefined;

  constructor(tally: Record<string, number>) {
    this.ledger = new Ledger(tally);
  }

  async play(kind: Kind, nodes: Node[], manner: Manner, steps: Step[]) {
    await this.start(kind, nodes, manner);
    try {
      for (const step of [...steps, { do: 'cancel' } as const]) {
        // An answer that is on its way was true before this step.
        if (!this.open.size) await Promise.all(this.calls);
        this.ledger.story.push(`${JSON.stringify(step)} on ${JSON.stringify(this.values())}`);
        await this.take(step);
        await this.rest();
        await this.askForOutcomes();
        assert(!this.errors.length, 'nothing goes wrong', this.errors);
      }
      await Promise.race([Promise.all(this.calls), new Promise((done) => setTimeout(done, 5000))]);
      // The outcome of a late submit may still be on its way.
      const deadline = performance.now() + 5000;
      while (this.late.size && performance.now() < deadline) await this.askForOutcomes();
      const isOver = !this.open.size && !this.late.size && !this.errors.length;
      assert(isOver, 'every call ends, once', [this.errors, this.open.size, this.late.size]);
    } catch (error: any) {
      error.message += `\n${this.ledger.story.slice(-16).join('\n')}`;
      throw error;
    } finally {
      this.app.destroy();
    }
  }

  private async start(kind: Kind, nodes: Node[], manner: Manner) {
    const { spec, leaves } = specOf(kind, nodes, manner);
    this.leaves = leaves;
    this.user = new User(leaves);
    document.body.replaceChildren(document.createElement('app-root'));
    this.app = await bootstrapApplication(componentOf(spec, kind), {
      providers: [
        { provide: Clock, useFactory: () => new HastyClock() },
        {
          provide: ErrorHandler,
          useValue: { handleError: (e) => this.errors.push(e.stack ?? `${e}`) },
        },
      ],
    });
    this.page = (window as any).page;
    this.page.log.submits.push = () =>
      this.user.isActing || this.errors.push('an agent pressed Delete');
    this.page.log.runs.push = (save) => {
      const maySave = this.user.isActing || (manner.autosubmit && LAYOUTS[manner.layout].maySave);
      if (!maySave) this.errors.push('an agent saved where only the user may');
      const { current } = this.ledger;
      const value = { ...save.value, ...this.loose() };
      // With no known save button, nobody can tell that this was a save.
      if (manner.layout !== 'unmarked') {
        this.settled.push({
          values: flatten(value),
          by: current?.saves.length ? undefined : current,
        });
      }
      this.ledger.saved({ ...save, value, isRefused: Boolean(this.page.s().rejects) });
      this.user.unsaved.clear();
    };
    const service = this.app.injector.get(ModelContextService);
    service.events$.subscribe(({ type, toolName }) => {
      if (toolName !== 'save') return;
      if (type === 'toolactivated') this.onFilled?.();
      if (type === 'toolcancel') this.ledger.current = undefined;
    });
    service.calls$.subscribe(({ type, id }) =>
      type === 'start'
        ? this.open.add(id)
        : this.open.delete(id) || this.errors.push('ended twice'),
    );
    await this.app.whenStable();
  }

  /** The field that is in no model. */
  private loose() {
    const input = document.querySelector<HTMLInputElement>('#note');
    return input ? { note: input.value } : {};
  }

  private values() {
    return { ...this.page.m(), ...this.loose() };
  }

  private async take(step: Step) {
    const { user, page } = this;
    if (step.do === 'call') await this.call(step.input, step.typesAt);
    else if (step.do === 'callBehindModal') await this.callBehindModal(step.input);
    else if (step.do === 'read') assertDiscreet(await this.execute('read', {}));
    else if (step.do === 'edit') this.ledger.edited(user.edit(step.pick)!);
    else if (step.do === 'toggleServer') page.set({ rejects: !page.s().rejects });
    else if (step.do === 'undo') await this.undo();
    else if (step.do === 'abort') await this.abort();
    else if (step.do === 'navigate') {
      this.ledger.navigated();
      this.app.injector.get(Location).go(`/record/${++records}`);
      this.settled.push({ values: flatten(this.values()) });
    } else if (step.do === 'reset') page.reset();
    else {
      this.ledger.pressed();
      user.press(step.do);
    }
    // A reset leaves nothing to undo, though it does not reach the field that is in no model.
    if (step.do === 'reset' || (step.do === 'discard' && document.querySelector('#discard')))
      this.settled.push({ values: flatten(this.loose()) });
  }

  /** Lets everything that has been set off come to its end. */
  private async rest() {
    do await new Promise((done) => setTimeout(done));
    while (debouncing.size);
    for (let round = 0; round < 2; round++) {
      this.app.tick();
      await (window as any).scheduler.postTask(() => undefined, { priority: 'background' });
    }
    await this.app.injector.get(ModelContextService).getTools();
  }

  private async execute(name: string, input: object, signal?: AbortSignal) {
    const { modelContext } = document as any;
    const tools = await modelContext.getTools();
    assertDiscreet(tools.map((tool) => tool.inputSchema));
    const tool = tools.find((each) => each.name === name);
    return JSON.parse(await modelContext.executeTool(tool, input, { signal }));
  }

  /** With `typesAt`, the user types in a field as soon as the fill has made its first entry. */
  private async call(input: any, typesAt?: number) {
    const { page, user, ledger } = this;
    const before = structuredClone(this.values());
    const entries = [...user.unsaved].filter(([path, text]) => `${valueAt(before, path)}` === text);
    const record: CallRecord = {
      input,
      posts: Boolean(page.s().silent),
      saves: [],
      edited: new Set(),
      sawNavigation: false,
    };
    let typed: string | undefined;
    const type = () =>
      queueMicrotask(() => {
        typed = user.edit(typesAt!, 'input[type=text]');
        if (typed) record.edited.add(typed);
      });
    if (typesAt !== undefined)
      document.addEventListener('change', type, { once: true, capture: true });

    const filled = new Promise<void>((done) => {
      this.onFilled = () => {
        ledger.current = record;
        done();
      };
    });
    const { signal } = this.agent;
    const answered = this.execute('save', input, signal)
      .catch((error) => ({ code: signal.aborted ? 'aborted' : `rejected: ${error}` }))
      .then((answer) => {
        ledger.judge(answer, record);
        if (answer.code === 'awaiting_user') this.late.set(answer.id, record);
        return answer;
      });
    this.calls.push(answered.catch((error) => void this.errors.push(error.message)));
    const hasFilled = await Promise.race([
      this.calls.at(-1)!.then(() => false),
      filled.then(() => true),
    ]);
    document.removeEventListener('change', type, true);
    await this.rest();

    const answer = await this.answerIfDue(answered);
    const after = this.values();
    // What changed then is the doing of the call that was still under way.
    if (answer?.code === 'busy' && !hasFilled) return;
    assertOnlySentWasWritten(this.leaves, { before, after, input, typed });
    if (hasFilled && answer?.code !== 'invalid_form') assertArrived(input, after, record.edited);
    const mustHold = ['invalid_input', 'invalid_form', 'not_writable'].includes(answer?.code)
      ? entries
      : [];
    for (const [path, text] of mustHold.filter(([path]) => path !== typed)) {
      assert(`${valueAt(after, path)}` === text, "a failed call leaves the user's entries", {
        path,
        answer,
      });
    }
    if (typed && user.unsaved.has(typed)) {
      assert(
        valueAt(after, typed) === user.unsaved.get(typed),
        'what the user types in a call stands',
        { typed, input, after },
      );
    }
  }

  /** A call that waits for the user has no answer yet. One that has ended has, if only on its way. */
  private async answerIfDue(answered: Promise<any>) {
    await new Promise((done) => setTimeout(done, 0));
    return this.open.size ? Promise.race([answered, undefined]) : answered;
  }

  private async callBehindModal(input: any) {
    const before = JSON.stringify(this.values());
    const modal = document.body.appendChild(document.createElement('dialog'));
    modal.showModal();
    const answer = await this.execute('save', input);
    modal.remove();
    assert(
      !answer.ok && JSON.stringify(this.values()) === before,
      'a modal keeps agents out',
      answer,
    );
  }

  private async undo() {
    const before = flatten(this.values());
    // A save that is still under way at the press leaves nothing to undo, however it ends.
    const settled = this.settled.filter(({ by }) => !by?.hasFailed);
    this.user.press('undo');
    await this.rest();
    for (const [path, value] of flatten(this.values())) {
      // Rows come and go, so a path in a list may not name the same field.
      if (/\.\d+\./.test(path)) continue;
      const isSettled = settled.some(({ values }) => values.get(path) === value);
      const isAgents = /^agent/.test(`${value}`) && !isSettled;
      const wasUsers = /^user/.test(`${before.get(path)}`);
      assert(!isAgents, "undo leaves none of an agent's values", { path, value });
      assert(!wasUsers || value === before.get(path), "undo leaves the user's values", {
        path,
        value,
      });
    }
  }

  private async abort() {
    this.agent.abort();
    this.agent = new AbortController();
    await Promise.all(this.calls);
    // The browser tells the page of an abort a little after the agent.
    while (this.open.size) await this.rest();
  }

  private async askForOutcomes() {
    for (const [id, record] of this.late) {
      const answer = await this.execute('get_outcome', { id });
      if (answer.id) continue;
      this.late.delete(id);
      this.ledger.judge(answer, record, 'late ');
    }
  }
}

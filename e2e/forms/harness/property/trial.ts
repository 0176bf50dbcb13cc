import { componentOf } from '../app';
import { ErrorHandler } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { ModelContextService } from 'ngx-model-context';
import { type Kind, valueAt } from '../spec';
import { CHOICES, HUSH, type Leaf, type Node, specOf } from './forms';
import type { Step } from './steps';

function assert(holds: unknown, claim: string, evidence?: unknown): asserts holds {
  if (!holds) throw new Error(`Not true: ${claim}. ${JSON.stringify(evidence)}`);
}

function flatten(value: any, path = '', flat = new Map<string, unknown>()) {
  if (typeof value !== 'object' || value === null) return flat.set(path, value);
  for (const key of Object.keys(value)) flatten(value[key], path ? `${path}.${key}` : key, flat);
  return flat;
}

/** One generated form, played by an agent and a user. It judges by the shape, not by the library. */
export class Trial {
  private app: any;
  private page: any;
  private leaves!: Map<string, Leaf>;
  private readonly errors: unknown[] = [];
  private readonly calls: Promise<void>[] = [];
  private readonly open = new Set<number>();
  private agent = new AbortController();
  private onFilled: (() => void) | undefined;
  private edits = 0;
  private runsReported = 0;

  constructor(private readonly tally: Record<string, number>) {}

  async play(kind: Kind, nodes: Node[], autosubmit: boolean, steps: Step[]) {
    const { spec, leaves } = specOf(nodes, autosubmit);
    this.leaves = leaves;
    document.body.replaceChildren(document.createElement('app-root'));
    this.app = await bootstrapApplication(componentOf(spec, kind), {
      providers: [
        { provide: ErrorHandler, useValue: { handleError: (e) => this.errors.push(`${e}`) } },
      ],
    });
    try {
      this.page = (window as any).page;
      const service = this.app.injector.get(ModelContextService);
      service.events$.subscribe(({ type }) => type === 'toolactivated' && this.onFilled?.());
      service.calls$.subscribe(({ type, id }) =>
        type === 'start'
          ? this.open.add(id)
          : this.open.delete(id) || this.errors.push('ended twice'),
      );
      await this.app.whenStable();
      for (const step of steps) {
        await this.take(step);
        await this.rest();
        assert(!this.errors.length, 'nothing goes wrong', this.errors);
      }
      await this.take({ do: 'cancel' });
      await Promise.race([Promise.all(this.calls), new Promise((done) => setTimeout(done, 5000))]);
      assert(!this.open.size && !this.errors.length, 'every call ends, once', this.errors);
    } finally {
      this.app.destroy();
    }
  }

  private async take(step: Step) {
    if (step.do === 'call') await this.call(step.input);
    else if (step.do === 'read') this.assertDiscreet(await this.execute('read', {}));
    else if (step.do === 'edit') this.edit(step.pick);
    else if (step.do === 'submit') document.querySelector<HTMLElement>('form button')!.click();
    else if (step.do === 'cancel') document.getElementById('cancel')!.click();
    else if (step.do === 'reset') this.page.reset();
    else if (step.do === 'toggleServer') this.page.set({ rejects: !this.page.s().rejects });
    else {
      this.agent.abort();
      this.agent = new AbortController();
      await Promise.all(this.calls);
      // The browser tells the page of an abort a little after the agent.
      while (this.open.size) await this.rest();
    }
  }

  /** Lets everything that has been set off come to its end. */
  private async rest() {
    for (let round = 0; round < 2; round++) {
      this.app.tick();
      await (window as any).scheduler.postTask(() => undefined, { priority: 'background' });
    }
    await this.app.injector.get(ModelContextService).getTools();
  }

  private async execute(name: string, input: object, signal?: AbortSignal) {
    const { modelContext } = document as any;
    const tools = await modelContext.getTools();
    this.assertDiscreet(tools.map((tool) => tool.inputSchema));
    const tool = tools.find((each) => each.name === name);
    return JSON.parse(await modelContext.executeTool(tool, input, { signal }));
  }

  private async call(input: any) {
    const before = structuredClone(this.page.m());
    const runsBefore = this.page.log.runs.length;
    const { signal } = this.agent;
    const filled = new Promise<void>((done) => (this.onFilled = done));
    const answered = this.execute('save', input, signal)
      .catch((error) => ({ code: signal.aborted ? 'aborted' : `rejected: ${error}` }))
      .then((answer) => this.judge(answer, runsBefore));
    this.calls.push(answered.catch((error) => void this.errors.push(error.message)));
    await Promise.race([this.calls.at(-1), filled]);
    await this.rest();
    this.assertOnlySentWasWritten(before, this.page.m(), input);
  }

  private judge(answer: any, runsBefore: number) {
    const outcome = answer.code ?? answer.status;
    this.tally[outcome] = (this.tally[outcome] ?? 0) + 1;
    this.assertDiscreet(answer);
    assert(!/^(failed|rejected)/.test(outcome), 'no call fails unexpectedly', answer);
    const { runs } = this.page.log;
    if (answer.ok || outcome === 'submit_failed') {
      assert(runs.length > this.runsReported, 'no run of the action is reported twice', answer);
      this.runsReported = runs.length;
      assert(runs.length === runsBefore + 1, 'a reported submit ran the action once', [
        answer,
        runs.length - runsBefore,
      ]);
      assert(runs.at(-1).isValid, 'a reported submit was of a valid form', answer);
    }
  }

  private assertDiscreet(told: unknown) {
    assert(!JSON.stringify(told).includes(HUSH), 'nothing unoffered is revealed', told);
  }

  private assertOnlySentWasWritten(before: any, after: any, input: any) {
    const now = flatten(after);
    for (const [path, value] of flatten(before)) {
      const { guard } = this.leaves.get(path.replace(/\.\d+\./, '.*.'))!;
      const mayWrite = guard === 'open' || (guard === 'gated' && (before.gate || input.gate));
      const [, list, row] = /^(.*)\.(\d+)\./.exec(path) ?? [];
      const sentRows = list ? valueAt(input, list) : undefined;
      const wasSent = valueAt(input, path) !== undefined || sentRows?.length <= Number(row);
      if (now.get(path) === value) continue;
      assert(mayWrite, 'nothing unoffered is written', { path, input });
      assert(wasSent, 'no value is lost unless the agent sent that field', { path, input });
    }
    for (const [path, value] of now) {
      const { guard } = this.leaves.get(path.replace(/\.\d+\./, '.*.'))!;
      // A reactive form's reset leaves null in the rows that its first value did not have.
      const isTheirs = ['open', 'gated'].includes(guard) || String(value ?? HUSH).includes(HUSH);
      assert(isTheirs, 'nothing unoffered is written in a new row', { path, input });
    }
  }

  private edit(pick: number) {
    const usable = document.querySelectorAll<HTMLInputElement>(
      'form :is(input, select):not(:disabled, [readonly], [inert] *)',
    );
    const control = usable[pick % usable.length];
    if (control.id === 'gate') return control.click();
    const { type, guard } = this.leaves.get(control.id.replace(/\.\d+\./, '.*.'))!;
    const n = ++this.edits;
    const text = ['open', 'gated'].includes(guard) ? `user${n}` : `${HUSH}${n}`;
    control.value = type === 'choice' ? CHOICES[n % 3] : type === 'number' ? `${100 + n}` : text;
    for (const name of ['input', 'change', 'blur']) control.dispatchEvent(new Event(name));
  }
}

import { inject, Injectable, signal } from '@angular/core';
import { ModelContextService, type ToolInfo } from 'ngx-model-context';
import { messageOf } from '../json-text';
import { type CallEntry, type Ending, endingOf } from '../timeline/call-entry';
import { Timeline } from '../timeline/timeline';
import { formNamed } from './form-named';

/** The developer's work on one tool. */
export class Trial {
  readonly expanded = signal(false);
  /** The input as edited. Until then the example stands, and follows the schema. */
  readonly draft = signal<string | undefined>(undefined);
  /** Why the input could not be sent. */
  readonly problem = signal<string | undefined>(undefined);
  readonly running = signal<AbortController | undefined>(undefined);
  readonly call = signal<CallEntry | undefined>(undefined);
}

/** Calls tools for the developer. A trial outlives its tool's card, so nothing typed is lost. */
@Injectable()
export class Trials {
  private readonly service = inject(ModelContextService);
  private readonly timeline = inject(Timeline);
  private readonly byWindow = new WeakMap<Window, Map<string, Trial>>();

  /** The trial that made the latest call. */
  readonly latest = signal<Trial | undefined>(undefined);

  /** Frames may use the same name, so a tool is known by its window too. */
  of({ window, name }: ToolInfo): Trial {
    const trials = this.byWindow.get(window) ?? new Map<string, Trial>();
    const trial = trials.get(name) ?? new Trial();
    this.byWindow.set(window, trials.set(name, trial));
    return trial;
  }

  async call(tool: ToolInfo, inputText: string): Promise<void> {
    const trial = this.of(tool);
    let input: object;
    try {
      input = parseInput(inputText);
    } catch (error) {
      return trial.problem.set(`Not called. ${messageOf(error)}`);
    }

    const controller = new AbortController();
    trial.problem.set(undefined);
    trial.running.set(controller);
    this.latest.set(trial);
    await this.timeline.cover(tool.name, input, (entry) => {
      trial.call.set(entry);
      return this.execute(tool, input, controller.signal);
    });
    trial.running.set(undefined);
  }

  /** How a call can be called off, if it can. A form goes on waiting after `awaiting_user`. */
  cancelOf(call: CallEntry | undefined, trial?: Trial): (() => void) | undefined {
    const running = trial?.running();
    if (running) return () => running.abort();
    const isOurs = call?.state() === 'waiting' && call.callId !== undefined;
    const form = isOurs ? formNamed(call.toolName) : undefined;
    return form && (() => form.setting.directive.cancel());
  }

  private async execute(tool: ToolInfo, input: object, signal: AbortSignal): Promise<Ending> {
    try {
      return endingOf(await this.service.executeTool(tool, input, { signal }));
    } catch (error) {
      return signal.aborted
        ? { outcome: 'cancelled', result: 'You cancelled the call. The tool may have run by then.' }
        : { outcome: 'failed', result: messageOf(error) };
    }
  }
}

function parseInput(text: string): object {
  const input: unknown = JSON.parse(text.trim() || '{}');
  if (input && typeof input === 'object' && !Array.isArray(input)) return input;
  throw new Error('The input must be a JSON object, such as {}.');
}

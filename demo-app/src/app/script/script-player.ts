import { Service, computed, inject, signal } from '@angular/core';
import { ModelContextService } from 'ngx-model-context';
import { ORDER_SCRIPT, Step } from './order-script';

/** Milliseconds between two calls, so that a person can follow them. */
const PAUSE = 1100;

/** The parts of the tools' answers that the script reads. */
interface Answer {
  ok?: boolean;
  code?: string;
  message?: string;
  orderNumber?: string;
}

/** Plays the script through `executeTool`, the way an agent in the page would call the tools. */
@Service()
export class ScriptPlayer {
  private readonly modelContext = inject(ModelContextService);
  private playback?: AbortController;

  /** The call being made, while the script plays. */
  readonly step = signal<Step | undefined>(undefined);
  /** How the script ended, until the user dismisses it. */
  readonly ending = signal('');
  readonly canPlay = computed(() => this.modelContext.support() === 'available' && !this.step());

  async play(): Promise<void> {
    this.stop();
    const { signal } = (this.playback = new AbortController());
    const ending = await this.run(signal).catch(
      () => `The script stopped: ${this.step()?.tool} is not on this page.`,
    );
    if (signal.aborted) return;
    this.step.set(undefined);
    this.ending.set(ending);
  }

  stop(): void {
    this.playback?.abort();
    this.step.set(undefined);
    this.ending.set('');
  }

  private async run(signal: AbortSignal): Promise<string> {
    let answer: Answer = {};
    for (const [index, step] of ORDER_SCRIPT.entries()) {
      if (index) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      signal.throwIfAborted();
      this.step.set(step);
      answer = (await this.modelContext.executeTool(step.tool, step.input, { signal })) as Answer;
      if (answer.code === 'awaiting_user')
        return 'The script has stopped waiting, and left the order to you.';
      if (answer.ok === false) return `The script stopped. It was told: ${answer.message}`;
    }
    return `Done. The script was given order number ${answer.orderNumber}.`;
  }
}

import { computed, signal } from '@angular/core';
import type { ToolCallEvent } from 'ngx-model-context';
import { jsonText } from '../json-text';

export type Ending = Pick<ToolCallEvent & { type: 'end' }, 'outcome' | 'result'>;

interface End {
  readonly outcome: Ending['outcome'];
  readonly result: string;
  readonly length: number;
  readonly ms: number;
}

/** One call, as both its card and the timeline show it. Values are kept as text, as they were. */
export class CallEntry {
  readonly type = 'call';
  readonly input: string;
  /** Its id on `calls$`, which knows only the library's tools. */
  callId: number | undefined;
  /** The `id` of its `awaiting_user` answer. */
  outcomeId: string | undefined;
  /** The answer that the agent got while the form went on waiting. */
  readonly interim = signal<string | undefined>(undefined);
  readonly waiting = signal(false);
  /** Whether a tool that is no form has begun its work, which a cancellation does not take back. */
  readonly activated = signal(false);

  private readonly started = performance.now();
  private readonly ending = signal<End | undefined>(undefined);

  readonly state = computed(() => this.end?.outcome ?? (this.waiting() ? 'waiting' : 'running'));
  readonly label = computed(() =>
    this.state() === 'waiting' ? 'Waiting for the user' : this.state(),
  );

  constructor(
    readonly toolName: string,
    input: unknown,
  ) {
    this.input = jsonText(input);
  }

  get end(): End | undefined {
    return this.ending();
  }

  /** Takes an answer. `awaiting_user` is not the end: the user may still submit. */
  answer({ outcome, result }: Ending, { final = false } = {}): void {
    const { code, id } = outcome === 'ok' ? {} : ((result ?? {}) as { code?: string; id?: string });
    if (code === 'awaiting_user' && !final) {
      this.outcomeId = id;
      this.waiting.set(true);
      this.interim.set(jsonText(result));
      return;
    }
    this.ending.set({
      outcome: code === 'cancelled' || code === 'declined' ? 'cancelled' : outcome,
      result: jsonText(result),
      length: JSON.stringify(result)?.length ?? 0,
      ms: Math.round(performance.now() - this.started),
    });
  }
}

export function endingOf(result: unknown): Ending {
  return { outcome: (result as { ok?: unknown } | null)?.ok === false ? 'failed' : 'ok', result };
}

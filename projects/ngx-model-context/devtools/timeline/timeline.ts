import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type ModelContextEvent, ModelContextService, type ToolCallEvent } from 'ngx-model-context';
import { jsonText } from '../json-text';

const KEPT = 200;

export type Ending = Pick<ToolCallEvent & { type: 'end' }, 'outcome' | 'result'>;

export interface CallEntry {
  readonly type: 'call';
  readonly key: number;
  readonly callId?: number;
  readonly toolName: string;
  readonly input: string;
  readonly end?: { outcome: Ending['outcome']; result: string; length: number; ms: number };
}

export interface EventEntry {
  readonly type: ModelContextEvent['type'];
  readonly key: number;
  readonly toolName?: string;
  /** How often it came in a row. */
  readonly count: number;
}

export type Entry = CallEntry | EventEntry;

/** The latest calls and events. Values are kept as text, as they were at the time. */
@Injectable()
export class Timeline {
  private readonly service = inject(ModelContextService);
  private readonly log = signal<readonly Entry[]>([]);
  private nextKey = 0;

  /** Newest first. */
  readonly entries = this.log.asReadonly();

  constructor() {
    this.service.calls$.pipe(takeUntilDestroyed()).subscribe((call) => this.onCall(call));
    this.service.events$.pipe(takeUntilDestroyed()).subscribe((event) => this.onEvent(event));
  }

  /** Runs a call, and records it unless `calls$` does, which knows only the library's tools. */
  async cover(toolName: string, input: unknown, run: () => Promise<Ending>): Promise<Ending> {
    let recorded = false;
    const watch = this.service.calls$.subscribe((call) => {
      recorded ||= call.type === 'start' && call.toolName === toolName;
    });
    const started = performance.now();
    const ending = await run();
    watch.unsubscribe();
    if (!recorded) {
      const end = endOf(ending, performance.now() - started);
      this.add({ type: 'call', key: this.nextKey++, toolName, input: jsonText(input), end });
    }
    return ending;
  }

  clear(): void {
    this.log.set([]);
  }

  private onCall(call: ToolCallEvent): void {
    const { id: callId, toolName } = call;
    if (call.type === 'start') {
      this.add({
        type: 'call',
        key: this.nextKey++,
        callId,
        toolName,
        input: jsonText(call.input),
      });
      return;
    }
    const end = endOf(call, call.durationMs);
    this.log.update((log) =>
      log.map((entry) =>
        entry.type === 'call' && entry.callId === callId ? { ...entry, end } : entry,
      ),
    );
  }

  private onEvent(event: ModelContextEvent): void {
    const [last, ...rest] = this.log();
    if (event.type === 'toolchange' && last?.type === 'toolchange') {
      this.log.set([{ ...last, count: last.count + 1 }, ...rest]);
    } else {
      this.add({ ...event, key: this.nextKey++, count: 1 });
    }
  }

  private add(entry: Entry): void {
    this.log.update((log) => [entry, ...log].slice(0, KEPT));
  }
}

function endOf({ outcome, result }: Ending, ms: number): CallEntry['end'] {
  const length = JSON.stringify(result)?.length ?? 0;
  return { outcome, result: jsonText(result), length, ms: Math.round(ms) };
}

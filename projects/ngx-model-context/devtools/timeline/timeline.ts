import { computed, DestroyRef, inject, Injectable, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type ModelContextEvent, ModelContextService, type ToolCallEvent } from 'ngx-model-context';
import { type CallNews, onCallNews } from 'ngx-model-context/internal/util';
import { formNamed } from '../tools/form-named';
import { CallEntry, type Ending, endingOf } from './call-entry';

const KEPT = 200;

export interface EventEntry {
  readonly type: ModelContextEvent['type'];
  readonly toolName?: string;
  /** How often it came in a row. */
  readonly count: number;
}

export type Entry = CallEntry | EventEntry;

const isUnderWay = (entry: Entry): entry is CallEntry => entry.type === 'call' && !entry.end;

/** The latest calls and events. A call that is under way is never dropped. */
@Injectable()
export class Timeline {
  private readonly service = inject(ModelContextService);
  private readonly log = signal<readonly Entry[]>([]);
  private readonly underWay = computed(() => this.log().filter(isUnderWay));

  /** Newest first. */
  readonly entries = this.log.asReadonly();
  /** The newest call that waits for the user. */
  readonly waiting = computed(() => this.underWay().find((call) => call.waiting()));

  constructor() {
    this.service.calls$.pipe(takeUntilDestroyed()).subscribe((call) => this.onCall(call));
    this.service.events$.pipe(takeUntilDestroyed()).subscribe((event) => this.onEvent(event));
    inject(DestroyRef).onDestroy(onCallNews((news) => untracked(() => this.onNews(news))));
  }

  /** Records a call that the inspector makes. Where `calls$` reports it too, that report counts. */
  async cover(
    toolName: string,
    input: unknown,
    run: (entry: CallEntry) => Promise<Ending>,
  ): Promise<void> {
    const entry = this.add(new CallEntry(toolName, input));
    const ending = await run(entry);
    // Only the library's own forms tell what came of an `awaiting_user`.
    if (entry.callId === undefined) entry.answer(ending, { final: true });
  }

  clear(): void {
    this.log.set(this.underWay());
  }

  private onCall(call: ToolCallEvent): void {
    if (call.type === 'end') {
      this.underWay()
        .find(({ callId }) => callId === call.id)
        ?.answer(call);
      return;
    }
    const covered = this.callsOf(call.toolName).find(({ callId }) => callId === undefined);
    (covered ?? this.add(new CallEntry(call.toolName, call.input))).callId = call.id;
  }

  private onNews(news: CallNews): void {
    if (news.type === 'outcome') {
      this.underWay()
        .find(({ outcomeId }) => outcomeId === news.id)
        ?.answer(endingOf(news.result));
      return;
    }
    // Calls of one tool wait in the order in which they came.
    this.callsOf(news.toolName)
      .findLast((call) => call.waiting() !== news.waiting && !(news.waiting && call.interim()))
      ?.waiting.set(news.waiting);
  }

  private onEvent(event: ModelContextEvent): void {
    // A form takes values back by rules of its own, and its answer says what stays.
    if (event.type === 'toolactivated' && !formNamed(event.toolName)) {
      this.callsOf(event.toolName)[0]?.activated.set(true);
    }
    const [last, ...rest] = this.log();
    if (event.type === 'toolchange' && last?.type === 'toolchange') {
      this.log.set([{ ...last, count: last.count + 1 }, ...rest]);
    } else {
      this.add({ ...event, count: 1 });
    }
  }

  private callsOf(toolName: string): CallEntry[] {
    return this.underWay().filter((call) => call.toolName === toolName);
  }

  private add<T extends Entry>(entry: T): T {
    this.log.update((log) =>
      [entry, ...log].filter((each, index) => index < KEPT || isUnderWay(each)),
    );
    return entry;
  }
}

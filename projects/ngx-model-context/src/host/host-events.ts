import type { Host } from 'ngx-model-context/internal';
import type { ModelContextEvent } from '../types/events';

const CALL_EVENTS = ['toolactivated', 'toolcancel'] as const;
type CallEvent = (typeof CALL_EVENTS)[number];

/**
 * Passes on the host's events, except those about calls of our own tools: hosts send these late,
 * for rejected input too, or not at all, so the calls send their own.
 */
export class HostEvents {
  private readonly removers: (() => void)[] = [];
  /** By the time the host tells of a call, its tool may have left the list. */
  private lastStarted: string | undefined;
  /** The tools' names by the signals of the calls that are running, or aborted and not yet told of. */
  private readonly calls = new Map<AbortSignal, string>();

  constructor(
    private readonly host: Host,
    window: Window,
    private readonly own: { has(name: string): boolean },
    private readonly emit: (event: ModelContextEvent) => void,
  ) {
    this.listen(host, 'toolchange', () => emit({ type: 'toolchange' }));
    for (const type of CALL_EVENTS) {
      // Older hosts fire these on the window.
      for (const target of [host, window]) {
        this.listen(target, type, (event) => this.relay(type, event));
      }
    }
  }

  /** Notes that the host is about to tell of this call. An abort listener would cost each call more. */
  expectEchoes(toolName: string, signal: AbortSignal, answer: Promise<unknown>): void {
    this.lastStarted = toolName;
    this.calls.set(signal, toolName);
    void answer.then(() => signal.aborted || this.calls.delete(signal));
  }

  /** Stands in for the `toolchange` of a host that has no events. */
  listChanged(): void {
    if (!this.host.addEventListener) this.emit({ type: 'toolchange' });
  }

  close(): void {
    for (const remove of this.removers) remove();
  }

  private relay(type: CallEvent, event: Event): void {
    const { toolName } = event as Event & { toolName?: string };
    if (toolName === undefined) return;
    if (!this.takeEcho(type, toolName) && !this.own.has(toolName)) this.emit({ type, toolName });
  }

  private takeEcho(type: CallEvent, toolName: string): boolean {
    if (type === 'toolcancel') {
      const call = [...this.calls].find(([signal, name]) => signal.aborted && name === toolName);
      return Boolean(call && this.calls.delete(call[0]));
    }
    if (this.lastStarted !== toolName) return false;
    this.lastStarted = undefined;
    return true;
  }

  private listen(target: Partial<EventTarget>, type: string, hear: (event: Event) => void): void {
    target.addEventListener?.(type, hear);
    this.removers.push(() => target.removeEventListener?.(type, hear));
  }
}

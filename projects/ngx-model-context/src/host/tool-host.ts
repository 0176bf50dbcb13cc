import type { Host, HostTool } from 'ngx-model-context/internal';
import type { Clock } from 'ngx-model-context/internal/util';
import type { ModelContextEvent } from '../types/events';
import { HostEvents } from './host-events';
import type { CallHandler, FragileCall, Listing, ToolOffer } from './listing';
import { LocalCalls } from './local-calls';
import { forHost } from './mcp-bridge';
import { acrossOrigins } from './origins';

interface Listener {
  readonly clock: Clock;
  emit(event: ModelContextEvent): void;
  blocked(): void;
}

/** Lists this app's tools with the host, so that they behave alike on every host. */
export class ToolHost {
  /** This app's listed tools. */
  readonly own = new Map<string, HostTool>();
  /** For each of them, a way to ask which owner serves it now. */
  readonly owners = new WeakMap<HostTool, () => object | undefined>();
  /** Each is told when the page's list has changed, and when the app ends. */
  readonly watchers = new Set<{ next(): void; complete(): void }>();
  readonly localCalls = new LocalCalls();
  private readonly registrations = new Set<AbortController>();
  private readonly events: HostEvents;

  constructor(
    private readonly host: Host,
    window: Window,
    private readonly listener: Listener,
  ) {
    this.events = new HostEvents(host, window, this.own, (event) => {
      listener.emit(event);
      if (event.type === 'toolchange') this.watchers.forEach((watcher) => watcher.next());
    });
    // A policy block shows only as a refusal, and the app may have no tool to be refused.
    Promise.resolve(host.getTools?.()).catch((error) => this.isBlock(error));
  }

  list(
    { descriptor, exposedTo }: ToolOffer,
    handler: CallHandler,
    owner: () => object | undefined,
  ): Listing {
    const { name } = descriptor;
    const registration = new AbortController();
    const fragileCalls = new Set<FragileCall>();

    const tool: HostTool = {
      ...descriptor,
      execute: (input, options) => {
        const local = this.localCalls.claim(name, input);
        const signal = options?.signal ?? local?.signal ?? new AbortController().signal;
        const answer = handler(input ?? {}, signal);
        if (local) local.answer = answer;
        if (options?.signal) this.events.expectEchoes(name, options.signal, answer);
        else keepUntilDelivered(fragileCalls, answer, this.listener.clock);
        return answer;
      },
    };
    this.owners.set(tool, owner);
    const forget = (): void => {
      this.registrations.delete(registration);
      if (this.own.get(name) === tool) this.own.delete(name);
    };
    const register = async (): Promise<boolean> => {
      const { signal } = registration;
      try {
        await acrossOrigins({ exposedTo }, (origins) =>
          this.host.registerTool(forHost(this.host, tool), { signal, ...origins }),
        );
        if (signal.aborted) return false;
        this.own.set(name, tool);
        this.events.listChanged();
        return true;
      } catch (error) {
        forget();
        if (signal.aborted || this.isBlock(error)) return false;
        throw error;
      }
    };

    this.registrations.add(registration);
    return {
      ready: register(),
      get pinned() {
        return fragileCalls.values().next().value;
      },
      remove: () => {
        forget();
        registration.abort();
        this.events.listChanged();
      },
    };
  }

  /** Whether an error is the host refusing this document by policy. If so, `support` is told. */
  isBlock(error: unknown): boolean {
    const isBlock = ['NotAllowedError', 'SecurityError'].includes(
      (error as Error | null)?.name ?? '',
    );
    if (isBlock) this.listener.blocked();
    return isBlock;
  }

  close(): void {
    this.events.close();
    this.watchers.forEach((watcher) => watcher.complete());
    for (const registration of this.registrations) registration.abort();
  }
}

/** Hosts that pass no signal are the older ones, which also reject a call whose tool is removed. */
function keepUntilDelivered(calls: Set<FragileCall>, answer: Promise<unknown>, clock: Clock): void {
  const delivered = answer
    .then(() => new Promise<void>((resolve) => clock.after(0, resolve)))
    .then(() => calls.delete(call));
  const call: FragileCall = { answer, delivered };
  calls.add(call);
}

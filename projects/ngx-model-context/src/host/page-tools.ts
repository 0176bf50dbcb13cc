import type { Host, HostToolHandle } from 'ngx-model-context/internal';
import type { Observer, Subscriber } from 'rxjs';
import type { ToolInfo } from '../types/tool';
import { executeOnHost } from './execute-on-host';
import { acrossOrigins, secureOrigins } from './origins';
import type { ToolHost } from './tool-host';
import { toToolInfo } from './tool-info';

interface Surroundings {
  readonly window: Window;
  /** Resolves when this app's registrations are in. */
  idle(): Promise<void>;
  emit<T>(observer: Observer<T>, value: T): void;
}

/** The agent's side of the host: listing and calling the page's tools, ours or not. */
export class PageTools {
  /** Who served each of our tools when it was listed. */
  private readonly listedOwners = new WeakMap<ToolInfo, object | undefined>();

  constructor(
    private readonly host: Host,
    private readonly toolHost: ToolHost,
    private readonly app: Surroundings,
  ) {}

  /** Reads the list again after a change, and gives it out once no change has overtaken it. */
  watch(subscriber: Subscriber<ToolInfo[]>): void {
    let isStale = false;
    let isReading = false;
    const read = async (): Promise<void> => {
      isStale = true;
      if (isReading) return;
      isReading = true;
      let tools: ToolInfo[] = [];
      while (isStale && !subscriber.closed) {
        await this.app.idle();
        isStale = false;
        tools = await this.list();
      }
      isReading = false;
      this.app.emit(subscriber, tools);
    };
    const next = (): void => void read().catch((error) => subscriber.error(error));
    next();
    const watcher = { next, complete: () => subscriber.complete() };
    this.toolHost.watchers.add(watcher);
    subscriber.add(() => this.toolHost.watchers.delete(watcher));
  }

  async list(fromOrigins?: readonly string[]): Promise<ToolInfo[]> {
    const handles = await this.handles(secureOrigins('fromOrigins', fromOrigins));
    return handles
      .map((handle) => this.describe(handle))
      .sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
  }

  /** The tool is looked up anew, since some hosts' handles die when a tool is registered again. */
  async execute(
    tool: ToolInfo | string,
    input: object | string,
    signal: AbortSignal | undefined,
  ): Promise<unknown> {
    const { name, origin, window }: Partial<ToolInfo> =
      typeof tool === 'string' ? { name: tool } : tool;
    const named = (await this.handles(origin ? [origin] : [])).filter((each) => each.name === name);
    const handle =
      named.find((each) => this.windowOf(each) === (window ?? this.app.window)) ??
      (window ? undefined : named[0]);
    if (!handle) throw new Error(`There is no tool named "${name}" on the page.`);
    if (typeof tool !== 'string' && this.isReplaced(tool, handle)) {
      throw new Error(
        `Another tool has replaced "${name}" since it was listed. List the tools again.`,
      );
    }

    const own = this.ownTool(handle);
    const { localCalls } = this.toolHost;
    const home = this.windowOf(handle);
    const isFrame = home !== this.app.window && handle.origin === this.app.window.origin;
    const frame = isFrame ? home : undefined;
    return executeOnHost({ host: this.host, handle, own, localCalls, frame }, input, signal);
  }

  private async handles(origins: readonly string[]): Promise<HostToolHandle[]> {
    await this.app.idle();
    if (!this.host.getTools) return [...this.toolHost.own.values()];
    const fromOrigins = origins.filter((origin) => origin !== this.app.window.origin);
    try {
      return await acrossOrigins({ fromOrigins }, (list) => this.host.getTools!(list));
    } catch (error) {
      if (this.toolHost.isBlock(error)) return [];
      throw error;
    }
  }

  /** Some hosts drop members that they do not know, so ours are described as we gave them. */
  private describe(handle: HostToolHandle): ToolInfo {
    const own = this.ownTool(handle);
    const info = toToolInfo(own ?? handle, this.app.window);
    if (own) this.listedOwners.set(info, this.toolHost.owners.get(own)!());
    return info;
  }

  /** An owner may change its own tool. Where owners are unknown, a new schema alone may be that. */
  private isReplaced(listed: ToolInfo, handle: HostToolHandle): boolean {
    const now = this.describe(handle);
    const owner = this.listedOwners.get(listed);
    if (owner && owner === this.listedOwners.get(now)) return false;
    const differs = (member: keyof ToolInfo): boolean =>
      member in listed && JSON.stringify(listed[member]) !== JSON.stringify(now[member]);
    return (
      differs('description') || differs('annotations') || (Boolean(owner) && differs('inputSchema'))
    );
  }

  private ownTool(handle: HostToolHandle): ReturnType<ToolHost['own']['get']> {
    return this.windowOf(handle) === this.app.window
      ? this.toolHost.own.get(handle.name)
      : undefined;
  }

  private windowOf(handle: HostToolHandle): Window {
    return handle.window ?? handle.source ?? this.app.window;
  }
}

import type { Host, HostTool, HostToolHandle } from 'ngx-model-context/internal';

/** A host that does what Chromium does for one document. It uses no timers, so fake ones are safe. */
export class MemoryHost extends EventTarget implements Host {
  private readonly tools = new Map<string, HostTool>();
  /** The user's yes or no, by the signal of the call that it is for. */
  readonly answers = new WeakMap<AbortSignal, boolean | undefined>();

  async registerTool(tool: HostTool, { signal }: { signal: AbortSignal }): Promise<void> {
    if (this.tools.has(tool.name)) {
      throw new DOMException('Duplicate tool name', 'InvalidStateError');
    }
    this.tools.set(tool.name, tool);
    signal.addEventListener('abort', () => {
      this.tools.delete(tool.name);
      void this.announceChange();
    });
    await this.announceChange();
  }

  async getTools(): Promise<HostToolHandle[]> {
    return JSON.parse(JSON.stringify([...this.tools.values()]));
  }

  async executeTool(
    { name }: HostToolHandle,
    input: object,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<string> {
    const sent = JSON.stringify(input);
    await undefined;
    signal?.throwIfAborted();
    const tool = this.tools.get(name);
    if (!tool) throw new DOMException('The tool is gone', 'UnknownError');

    return new Promise((resolve, reject) => {
      const call = new AbortController();
      if (signal) this.answers.set(call.signal, this.answers.get(signal));
      const abort = (): void => {
        reject(signal?.reason);
        call.abort();
        this.announceCall('toolcancel', name);
      };
      signal?.addEventListener('abort', abort);
      tool
        .execute(JSON.parse(sent), { signal: call.signal })
        .finally(() => signal?.removeEventListener('abort', abort))
        .then((result) => resolve(JSON.stringify(result)), reject);
      this.announceCall('toolactivated', name);
    });
  }

  private announceCall(type: 'toolactivated' | 'toolcancel', toolName: string): void {
    this.dispatchEvent(Object.assign(new Event(type), { toolName }));
  }

  private async announceChange(): Promise<void> {
    await undefined;
    this.dispatchEvent(new Event('toolchange'));
  }
}

import { ApplicationRef, DOCUMENT, inject, Injectable, NgZone } from '@angular/core';
import { ModelContextService, type JsonSchema, type ToolInfo } from 'ngx-model-context';
import { type CoverageGap, findGaps } from 'ngx-model-context/internal/coverage';
import { MemoryHost } from './memory-host';

/**
 * An agent for unit tests, from `provideModelContextTesting()`. It sees and can do what an agent
 * in a browser can. Before it looks, it lets the app render and register.
 */
@Injectable()
export class TestAgent {
  private readonly service = inject(ModelContextService);
  private readonly app = inject(ApplicationRef);
  private readonly zone = inject(NgZone);
  private readonly document = inject(DOCUMENT);
  private readonly host = inject(MemoryHost);

  /** The listed tools, sorted by name. */
  async listTools(): Promise<ToolInfo[]> {
    // A render may start the loading of code, which may in turn need a render.
    let tools: ToolInfo[] = [];
    for (let round = 0; round < 3; round++) {
      this.zone.run(() => this.app.tick());
      tools = await this.service.getTools();
    }
    return tools;
  }

  /**
   * Calls a tool. Input and result cross JSON, and a failure resolves to `{ ok: false, code }`.
   * It rejects with the signal's reason when cancelled, and for an unknown tool, naming the known.
   *
   * `confirm` plays the user's answer to the tool's question. Without it the app's
   * `withConfirmation` is asked, or else the answer is no.
   */
  async call(
    name: string,
    input: object | string = {},
    options?: { signal?: AbortSignal; confirm?: boolean },
  ): Promise<unknown> {
    const names = (await this.listTools()).map((tool) => tool.name);
    if (!names.includes(name)) {
      const known = names.length ? `The tools are: ${names.join(', ')}.` : 'There are no tools.';
      throw new Error(`There is no tool named "${name}". ${known}`);
    }
    if (options?.confirm === undefined) return this.service.executeTool(name, input, options);

    // The answer is kept by signal, and calls with different answers may share the test's.
    const caller = new AbortController();
    const { signal, confirm } = options;
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => caller.abort(signal.reason));
    this.host.answers.set(caller.signal, confirm);
    return this.service.executeTool(name, input, caller);
  }

  /**
   * What the user can use on the page as it is, and an agent cannot: the inspector's Coverage list,
   * as plain JSON. Nothing under `toolIgnore` is in it.
   */
  async coverage(): Promise<CoverageGap[]> {
    const gaps = await findGaps(this.document, this.service, await this.listTools());
    return gaps.map(({ kind, name, reason, fix, add, otherwise }) => ({
      kind,
      name,
      reason,
      fix: otherwise ? `${fix} ${otherwise.fix} ${otherwise.add}` : fix,
      add,
    }));
  }

  /** The listed tools as plain JSON: for a snapshot, or as the file that `webmcp-evals` reads. */
  async exportTools(): Promise<{
    tools: { name: string; description: string; inputSchema: JsonSchema }[];
  }> {
    const listed = await this.listTools();
    return {
      tools: listed.map(({ name, description, inputSchema }) => ({
        name,
        description,
        inputSchema,
      })),
    };
  }
}

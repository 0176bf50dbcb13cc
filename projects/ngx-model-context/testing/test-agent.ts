import { ApplicationRef, inject, Injectable, NgZone } from '@angular/core';
import { ModelContextService, type ToolInfo } from 'ngx-model-context';

/**
 * An agent for unit tests, from `provideModelContextTesting()`. It sees and can do what an agent
 * in a browser can. Before it looks, it lets the app render and register.
 */
@Injectable()
export class TestAgent {
  private readonly service = inject(ModelContextService);
  private readonly app = inject(ApplicationRef);
  private readonly zone = inject(NgZone);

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
   */
  async call(
    name: string,
    input: object | string = {},
    options?: { signal?: AbortSignal },
  ): Promise<unknown> {
    const names = (await this.listTools()).map((tool) => tool.name);
    if (!names.includes(name)) {
      const known = names.length ? `The tools are: ${names.join(', ')}.` : 'There are no tools.';
      throw new Error(`There is no tool named "${name}". ${known}`);
    }
    return this.service.executeTool(name, input, options);
  }
}

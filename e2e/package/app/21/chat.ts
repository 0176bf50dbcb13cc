import { Component, inject } from '@angular/core';
import { MockLanguageModelV4 } from 'ai/test';
// The test writes it, from docs/assistant.md.
import { Assistant } from './assistant';

type Reply = Awaited<ReturnType<MockLanguageModelV4['doGenerate']>>;

const usage: Reply['usage'] = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

const reply = (part: Reply['content'][number]): Reply => ({
  content: [part],
  finishReason: { unified: part.type === 'text' ? 'stop' : 'tool-calls', raw: undefined },
  usage,
  warnings: [],
});

/** Gives the test `chat(calls)`: the model makes those calls, and then says "Done." */
@Component({ selector: 'app-chat', template: '<h1>Chat</h1>' })
export class Chat {
  constructor() {
    const assistant = inject(Assistant);
    const chat = async (calls: [string, object][]) => {
      const replies = calls.map(([toolName, input], id) =>
        reply({ type: 'tool-call', toolCallId: `${id}`, toolName, input: JSON.stringify(input) }),
      );
      const model = new MockLanguageModelV4({
        doGenerate: [...replies, reply({ type: 'text', text: 'Done.' })],
      });
      const text = await assistant.ask(model, 'Order a pizza.');
      const { prompt, tools } = model.doGenerateCalls.at(-1)!;
      return { text, tools, read: prompt.filter(({ role }) => role === 'tool') };
    };
    Object.assign(globalThis, { chat });
  }
}

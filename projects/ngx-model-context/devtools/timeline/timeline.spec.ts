import { TestBed } from '@angular/core/testing';
import { provideTools } from 'ngx-model-context';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';
import { Timeline } from './timeline';

async function start() {
  const tools = ['echo', 'other'].map((name) => ({
    name,
    description: 'Echoes.',
    execute: (input) => input,
  }));
  TestBed.configureTestingModule({
    providers: [provideModelContextTesting(), provideTools(tools), Timeline],
  });
  const timeline = TestBed.inject(Timeline);
  const agent = TestBed.inject(TestAgent);
  await agent.listTools();
  const calls = () => timeline.entries().filter((entry) => entry.type === 'call');
  return { timeline, agent, calls };
}

describe('Timeline', () => {
  it('joins a burst of changes, and the two ends of a call', async () => {
    const { timeline, agent } = await start();
    await agent.call('echo', { n: 1 });
    const text = '{\n  "n": 1\n}';
    expect(timeline.entries()).toMatchObject([
      { type: 'toolactivated', toolName: 'echo' },
      { type: 'call', input: text, end: { outcome: 'ok', result: text, length: 7 } },
      { type: 'toolchange', count: 2 },
    ]);
  });

  it('keeps the last 200 entries', async () => {
    const { timeline, agent, calls } = await start();
    for (let n = 1; n <= 105; n++) await agent.call('echo', { n });
    expect(timeline.entries()).toHaveLength(200);
    expect(JSON.parse(calls().at(-1)!.input)).toEqual({ n: 6 });
  });

  it('cuts a huge value short', async () => {
    const { agent, calls } = await start();
    await agent.call('echo', { text: 'x'.repeat(50_000) });
    expect(calls()[0].input).toMatch(/^[^…]{10001}… and 40016 more characters$/);
  });

  it("records the inspector's call once, whether or not the library reports it", async () => {
    const { timeline, agent, calls } = await start();
    await timeline.cover('echo', {}, async () => ({
      outcome: 'ok',
      result: await agent.call('echo'),
    }));
    await timeline.cover('foreign', {}, async () => ({ outcome: 'ok', result: 1 }));
    expect(calls().map(({ toolName }) => toolName)).toEqual(['foreign', 'echo']);
  });
});

import { signal } from '@angular/core';
import { withHandler } from 'ngx-model-context/internal/util';
import { setUp, tool } from '../spec-support/set-up';

it('lets the one rival that is in reach serve, as the DOM changes', async () => {
  const { add, agent, names } = setUp();
  const views = ['a', 'b'].map((id) => {
    const view = document.body.appendChild(document.createElement('div'));
    const prepare = () => ({ input: {}, run: () => id });
    add(tool('edit', withHandler({ prepare, clashReason: 'two.', isInReach: () => !view.hidden })));
    return view;
  });
  expect(await names()).toEqual([]);
  views[1].hidden = true;
  expect(await agent.call('edit')).toBe('a');
  [views[0].hidden, views[1].hidden] = [true, false];
  expect(await agent.call('edit')).toBe('b');
});

describe('a ToolInfo from before', () => {
  beforeEach(() => jest.spyOn(console, 'warn').mockImplementation());
  afterEach(() => jest.restoreAllMocks());

  it.each([
    { description: 'Deletes.' },
    { inputSchema: { properties: { id: {} } } },
    { annotations: { consequentialHint: true } },
  ])("does not run another owner's tool with %j", async (difference) => {
    const { add, agent, service } = setUp();
    add(tool('a'));
    const [info] = await agent.listTools();
    add(tool('a', difference));
    await expect(service.executeTool(info)).rejects.toThrow('Another tool has replaced "a"');
  });

  it("runs its own owner's changed tool, and another owner's look-alike", async () => {
    const { add, agent, service } = setUp();
    const max = signal(1);
    const source = () => tool('a', { inputSchema: { properties: { n: { maximum: max() } } } });
    add(source);
    const [before] = await agent.listTools();
    max.set(2);
    const [after] = await agent.listTools();
    expect(await service.executeTool(before, { n: 2 })).toEqual({ n: 2 });
    add(source);
    await agent.listTools();
    expect(await service.executeTool(after, { n: 2 })).toEqual({ n: 2 });
  });
});

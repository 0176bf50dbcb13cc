import { createEnvironmentInjector, declareExperimentalWebMcpTool } from '@angular/core';
import { ensure, type Scene, type Side, type Stage, time } from './stage';

const LOOK_UP = {
  description: 'Looks something up.',
  annotations: { readOnlyHint: true },
  inputSchema: {
    type: 'object',
    properties: {
      query: { type: 'string', minLength: 1 },
      limit: { type: 'integer', minimum: 1, maximum: 50 },
      sort: { enum: ['new', 'old'] },
      rows: { type: 'array', items: { type: 'object', properties: { id: { type: 'integer' } } } },
    },
    required: ['query'],
  },
  execute: () => ({ found: 1 }),
} as const;
export const INPUT = { query: 'pizza', limit: 10, sort: 'new' };

export function register(stage: Stage, side: Side, names: string[]): () => void {
  const injector = createEnvironmentInjector([], stage.app.injector);
  const life = new AbortController();
  for (const name of names) {
    const tool = { ...LOOK_UP, name };
    if (side === 'library') stage.service.registerTool(tool, { injector });
    else if (side === 'built-in') void declareExperimentalWebMcpTool(tool as never, injector);
    else void stage.host.registerTool(tool, { signal: life.signal });
  }
  return () => {
    injector.destroy();
    life.abort();
  };
}

export async function readOnlyCall(stage: Stage, side: Side): Promise<Scene> {
  const end = register(stage, side, [side]);
  const call = await stage.caller(side);
  return { end, round: () => time(async () => ensure((await call(INPUT)).found, side), 100) };
}

/** The browser's own share of a registration grows with the list, so it is left out. */
export async function manyTools(stage: Stage, count: number): Promise<Scene> {
  const names = Array.from({ length: count }, (_, index) => `tool_${count}_${index}`);
  let end: (() => void) | undefined;
  const round = async (): Promise<number> => {
    end?.();
    await stage.service.getTools();
    const { registerTool } = stage.host;
    let listed = 0;
    stage.host.registerTool = async () => void listed++;
    const ms = await time(() => {
      end = register(stage, 'library', names);
      return stage.service.getTools();
    });
    stage.host.registerTool = registerTool;
    ensure(listed === count, listed);
    return ms;
  };
  return { round, end: () => end?.() };
}

/** Its ids come as text, so that the input is tidied as well as checked. */
export async function largeInput(stage: Stage, kilobytes: number): Promise<Scene> {
  const end = register(stage, 'library', [`input_${kilobytes}`]);
  const call = await stage.directCaller(`input_${kilobytes}`);
  const row = JSON.stringify({ id: '1000', note: 'x'.repeat(75) });
  const rows = Array.from({ length: kilobytes * 10 }, () => JSON.parse(row));
  return {
    end,
    round: () => time(async () => ensure((await call({ ...INPUT, rows })).found, kilobytes)),
  };
}

export async function churnTools(stage: Stage, count: number): Promise<void> {
  const end = register(stage, 'library', ['called']);
  const call = await stage.caller('called');
  for (let done = 0; done < count; done++) ensure((await call(INPUT)).found, done);
  end();
  for (let done = 0; done < count; done += 20) {
    const names = Array.from({ length: 20 }, (_, index) => `churn_${done + index}`);
    const leave = register(stage, 'library', names);
    ensure((await stage.service.getTools()).length === 20, done);
    leave();
  }
  await stage.service.getTools();
}

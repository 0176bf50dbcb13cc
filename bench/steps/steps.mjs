import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { serveAdmin } from '../../e2e/app/admin/server.mjs';
import { printTable } from '../table.mjs';
import { snapshotsAgent } from './by-snapshots.mjs';
import { toolsAgent } from './by-tools.mjs';
import { TASKS } from './tasks.mjs';

/** The calls that each kind of task may take, and the characters that all of them together may. */
const BUDGET = {
  calls: { 'look up': 1, add: 2, press: 2, edit: 3, delete: 3 },
  characters: 20_500,
};
const KINDS = Object.keys(BUDGET.calls);

/** Plays every task, and holds it to the server's ledger. It gives each one's calls and characters. */
async function play(makeAgent) {
  const server = await serveAdmin('dist/e2e-admin/browser');
  let read;
  const agent = await makeAgent(server.origin, { call: (text) => read.push(text) });
  const results = [];
  try {
    for (const task of TASKS) {
      const toolList = await agent.start();
      const writes = server.ledger.length;
      read = [];
      await agent[task.kind](task);
      const stored = server.ledger.slice(writes);
      const name = `${task.kind} ${task.name ?? task.one}`;
      assert.equal(stored.length, task.stored ? 1 : 0, `${name} stored ${stored}`);
      assert(
        stored.every((line) => line.includes(task.stored) && line.includes(task.name ?? '')),
        `${name} stored ${stored}`,
      );
      assert(read.at(-1).includes(task.says ?? ''), `${name} ended with ${read.at(-1)}`);
      // The list of tools that every task starts with is counted once.
      const characters = read.join('').length + (results.length ? 0 : toolList.length);
      results.push({ kind: task.kind, calls: read.length, characters });
    }
  } finally {
    await agent.close();
    server.close();
  }
  return results;
}

/** Prints what the tasks cost an agent, and gives the budgets that our tools break. */
export async function measureSteps({ withSnapshots }) {
  execFileSync('ng', ['build', 'admin'], { cwd: 'e2e/app', stdio: ['ignore', 'pipe', 'inherit'] });
  const ours = await play(toolsAgent);
  const sides = withSnapshots ? [ours, await play(snapshotsAgent)] : [ours];
  const sum = (results, key) => results.reduce((total, each) => total + each[key], 0);
  const row = (label, isIn) => [
    `${label} (${ours.filter(isIn).length})`,
    ...['calls', 'characters'].flatMap((key) =>
      sides.map((side) => sum(side.filter(isIn), key).toLocaleString('en')),
    ),
  ];
  const columns = ['Calls', 'Characters'].flatMap((what) =>
    [`${what}, our tools`, `${what}, snapshots`].slice(0, sides.length),
  );
  printTable(
    ['Tasks', ...columns],
    [...KINDS.map((kind) => row(kind, (each) => each.kind === kind)), row('All', () => true)],
  );

  const tooLong = ours.filter(({ kind, calls }) => calls > BUDGET.calls[kind]);
  return [
    ...tooLong.map(({ kind, calls }) => `A task to ${kind} takes ${calls} calls.`),
    ...(sum(ours, 'characters') > BUDGET.characters
      ? [`The tasks are past ${BUDGET.characters} characters.`]
      : []),
  ];
}

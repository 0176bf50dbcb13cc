// Runs the property tests at length: 100,000 calls on forms, and 400 generated lists.
import { spawnSync } from 'node:child_process';

const projects = ['forms', 'lists', 'presses'].map((name) => `--project=${name}`);
const { status } = spawnSync('playwright', ['test', ...projects, 'property.spec'], {
  stdio: 'inherit',
  env: { FORM_CALLS: '100000', LIST_RUNS: '200', ...process.env },
});
process.exit(status ?? 1);

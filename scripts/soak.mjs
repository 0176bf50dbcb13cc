// Runs the forms' property test for 100,000 calls, a third on each kind of form.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync('playwright', ['test', '--project=forms', 'property.spec'], {
  stdio: 'inherit',
  env: { FORM_CALLS: '100000', ...process.env },
});
process.exit(status ?? 1);

// Runs a command on a Node that Angular supports, with the dependencies installed.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { supportedNodeFolder } from './supported-node.mjs';

const parent = process.ppid;
const root = fileURLToPath(new URL('..', import.meta.url));
const env = {
  ...process.env,
  PATH: [supportedNodeFolder(), join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  NG_CLI_ANALYTICS: 'false',
};
const shell = process.platform === 'win32';

// npm writes this file last, so an install that was interrupted starts again.
if (!existsSync(join(root, 'node_modules/.package-lock.json'))) {
  console.error('Installing the dependencies with npm ci.');
  // `npm pack --dry-run` hands its flag down through the environment.
  const install = ['ci', '--ignore-scripts', '--include=dev', '--dry-run=false'];
  execFileSync('npm', install, { cwd: root, env, shell, stdio: ['ignore', 2, 2] });
}

const [command, ...args] = process.argv.slice(2);
const child = spawn(command, args, { cwd: root, env, shell, stdio: 'inherit' });
child.on('exit', (code) => process.exit(code ?? 1));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));

// npm can die without passing a signal on, and being orphaned is then the only sign.
// `npm start` uses `exec` so that no shell stands in between.
setInterval(() => process.ppid === parent || child.kill(), 500);

// Runs a command on a Node that Angular supports, with the dependencies installed.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { supportedNodeFolder } from './supported-node.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const binaries = join(root, 'node_modules/.bin');
const env = {
  ...process.env,
  PATH: [supportedNodeFolder(), binaries, process.env.PATH].join(delimiter),
  NG_CLI_ANALYTICS: 'false',
};
const shell = process.platform === 'win32';

if (!existsSync(binaries)) {
  console.error('Installing the dependencies with npm ci.');
  // `npm pack --dry-run` hands its flag down through the environment.
  const install = ['ci', '--ignore-scripts', '--include=dev', '--dry-run=false'];
  execFileSync('npm', install, { cwd: root, env, shell, stdio: ['ignore', 2, 2] });
}

const [command, ...args] = process.argv.slice(2);
const child = spawn(command, args, { cwd: root, env, shell, stdio: 'inherit' });
child.on('exit', (code) => process.exit(code ?? 1));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));

// npm's shell can die without passing a signal on. Being orphaned is then the only sign.
const parent = process.ppid;
setInterval(() => process.ppid === parent || child.kill(), 500);

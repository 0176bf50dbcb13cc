import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const CHECKOUT = join(import.meta.dirname, '../../..');
export const PACKED = join(CHECKOUT, 'dist/package-test');

export const env = {
  ...process.env,
  NG_CLI_ANALYTICS: 'false',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  NO_COLOR: '1',
  FORCE_COLOR: undefined,
};

/** Runs a command and returns all that it printed. A failure throws, with the same text. */
export function run(cwd: string, command: string, ...args: string[]) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    env,
    timeout: 600_000,
  });
  if (status === 0) return stdout + stderr;
  throw new Error(`${command} ${args.join(' ')} failed in ${cwd}:\n${error ?? stdout + stderr}`);
}

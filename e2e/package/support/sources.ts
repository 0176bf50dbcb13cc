import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { CHECKOUT, PACKED, run } from './run';

export const TARBALL = join(PACKED, `${manifest.name}-${manifest.version}.tgz`);
export const UNPACKED = join(PACKED, 'package');

/** The URL of a new repository in `folder` that holds the checkout's files as they are now. */
export function gitUrl(folder: string) {
  const repository = join(folder, 'library.git');
  run(folder, 'git', 'init', '--bare', repository);
  const git = (...args: string[]) =>
    run(CHECKOUT, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  git('add', '--all');
  git('-c', 'user.name=test', '-c', 'user.email=', 'commit', '--no-gpg-sign', '-m', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

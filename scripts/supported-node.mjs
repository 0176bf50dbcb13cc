import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const VERSION = '24.16.0';

/** Angular 22 runs on Node `^22.22.3 || ^24.15 || >=26`. */
function isSupported(version) {
  const [major, minor, patch] = version.split('.').map(Number);
  if (major === 22) return minor > 22 || (minor === 22 && patch >= 3);
  return major === 24 ? minor >= 15 : major >= 26;
}

/** The folder of a Node that Angular runs on: this one, or one kept in the user's cache. */
export function supportedNodeFolder() {
  if (isSupported(process.versions.node)) return dirname(process.execPath);

  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ngx-model-context');
  const conda = join(cache, `conda-node-${VERSION}`);
  const npm = join(cache, `npm-node-${VERSION}`);
  const cached = () =>
    [join(conda, 'bin'), join(npm, 'node_modules/node/bin')].find((folder) =>
      existsSync(join(folder, 'node')),
    );
  if (cached()) return cached();

  // Progress goes to stderr, since `npm pack` prints the tarball's name on stdout.
  const options = { stdio: ['ignore', 2, 2] };
  console.error(`Angular needs a newer Node than ${process.version}.`);
  console.error(`Fetching Node ${VERSION} into ${cache}, once.`);
  const create = ['create', '-y', '-q', '-p', conda, '-c', 'conda-forge', `nodejs=${VERSION}`];
  if (spawnSync('micromamba', create, options).status !== 0) {
    console.error('micromamba could not fetch it. Installing the "node" package from npm.');
    const install = ['install', '--prefix', npm, '--ignore-scripts=false', `node@${VERSION}`];
    execFileSync('npm', install, options);
  }
  return cached();
}

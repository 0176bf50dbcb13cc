import lockfile from '../../../package-lock.json' with { type: 'json' };
import manifest from '../../../package.json' with { type: 'json' };

/** Chooses a package's exact version, or leaves it to the range that `ng new` wrote. */
export type Versions = (name: string) => string | undefined;

/** The versions that the library is developed with. */
export const locked: Versions = (name) =>
  (lockfile.packages as any)[`node_modules/${name}`]?.version;

/** The lowest versions that the peer ranges allow, with the CLI of the same release. */
export const lowest: Versions = (name) => {
  const peer = name.startsWith('@angular/') ? '@angular/core' : name;
  return (manifest.peerDependencies as Record<string, string>)[peer]?.replace('^', '');
};

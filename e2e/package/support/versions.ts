import lockfile from '../../../package-lock.json' with { type: 'json' };

/** The exact versions in an app. Any other package stays in the range that `ng new` wrote. */
export interface Versions {
  readonly angular: string;
  readonly cli: string;
  readonly rxjs: string;
  /** Packages that `ng new` does not add. */
  readonly more?: Record<string, string>;
}

/** These packages at the versions that the library is developed with. */
export function locked(...names: string[]): Record<string, string> {
  const packages: Record<string, { version: string }> = lockfile.packages;
  return Object.fromEntries(names.map((name) => [name, packages[`node_modules/${name}`].version]));
}

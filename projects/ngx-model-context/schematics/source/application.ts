import { SchematicsException, Tree } from '@angular-devkit/schematics';
import { ProjectDefinition, readWorkspace, TargetDefinition } from '@schematics/angular/utility';
import { posix } from 'node:path';

export interface Application {
  readonly name: string;
  /** These four are paths in the tree, with a leading slash. */
  readonly root: string;
  readonly sourceRoot: string;
  readonly main: string;
  readonly tsConfig: string;
}

type BuildOptions = NonNullable<TargetDefinition['options']>;

/** The application of that name or, without a name, the workspace's only one. */
export async function findApplication(tree: Tree, name: string | undefined): Promise<Application> {
  const { projects } = await readWorkspace(tree);
  const apps = [...projects]
    .filter(([, project]) => project.extensions['projectType'] === 'application')
    .map(([name, project]) => applicationOf(name, project));
  if (apps.length === 0) {
    throw new SchematicsException(
      'This workspace has no application. A library needs no set-up: it only imports ngx-model-context.',
    );
  }

  const matches = apps.filter((app) => name === undefined || app.name === name);
  if (matches.length === 1) return matches[0];
  const problem =
    name === undefined
      ? 'There are several applications.'
      : `"${name}" is not an application here.`;
  const names = apps.map((app) => app.name).join(', ');
  throw new SchematicsException(`${problem} Pass --project with one of: ${names}.`);
}

function applicationOf(name: string, project: ProjectDefinition): Application {
  const options = project.targets.get('build')?.options ?? {};
  const sourceRoot = project.sourceRoot ?? posix.join(project.root, 'src');
  const main = options['browser'] ?? options['main'] ?? posix.join(sourceRoot, 'main.ts');
  return {
    name,
    root: posix.resolve('/', project.root),
    sourceRoot: posix.resolve('/', sourceRoot),
    main: posix.resolve('/', String(main)),
    tsConfig: posix.resolve('/', String(options['tsConfig'] ?? 'tsconfig.json')),
  };
}

/** The build target's own options, then those of each configuration, which replace them. */
export function buildOptions(project: ProjectDefinition | undefined): BuildOptions[] {
  const build = project?.targets.get('build');
  if (!build) throw new SchematicsException('It has no "build" target.');
  build.options ??= {};
  const configurations = Object.values(build.configurations ?? {});
  return [build.options, ...configurations.filter((options) => options !== undefined)];
}

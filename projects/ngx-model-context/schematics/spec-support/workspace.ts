import { Tree } from '@angular-devkit/schematics';
import { SchematicTestRunner } from '@angular-devkit/schematics/testing';
import { join } from 'node:path';

// The installer's spinner is an ES module that Jest cannot load. These specs run no installer.
jest.mock('ora', () => ({}));

export const CONFIG = '/src/app/app.config.ts';
export const MODULE = '/src/app/app-module.ts';
export const INDEX = '/src/index.html';
export const TOKEN = 'AqZ+3/x9eyJmZWF0dXJlIjoiV2ViTUNQIn0=';

const createRunner = () =>
  new SchematicTestRunner('library', join(__dirname, '../collection.json'));

export function generate(schematic: string, options: object, tree?: Tree) {
  return createRunner().runExternalSchematic('@schematics/angular', schematic, options, tree);
}

export function emptyWorkspace() {
  return generate('workspace', { name: 'shop', version: '22.0.0', newProjectRoot: 'projects' });
}

/** What `ng new shop` writes. */
export async function newApp(options = {}) {
  return generate(
    'application',
    { name: 'shop', projectRoot: '', ...options },
    await emptyWorkspace(),
  );
}

async function run(schematic: string, before: Tree, options: object) {
  const runner = createRunner();
  const log: string[] = [];
  runner.logger.subscribe(({ message }) => log.push(message));
  const tree = await runner.runSchematic(schematic, options, before.branch());
  return { tree, log: log.join('\n'), tasks: runner.tasks.map(({ name }) => name) };
}

export const ngAdd = (before: Tree, options = {}) => run('ng-add', before, options);
export const generateTools = (before: Tree, options = {}) => run('tools', before, options);

export function changedFiles(before: Tree, after: Tree) {
  const changed: string[] = [];
  after.visit((path, file) => {
    if (!before.read(path)?.equals(file!.content)) changed.push(path);
  });
  return changed.sort();
}

export function buildTarget(tree: Tree, project = 'shop') {
  return (tree.readJson('/angular.json') as any).projects[project].architect.build;
}

export function editBuildTarget(tree: Tree, edit: (build: any) => void) {
  const workspace = tree.readJson('/angular.json') as any;
  edit(workspace.projects.shop.architect.build);
  tree.overwrite('/angular.json', JSON.stringify(workspace, null, 2));
}

export function replaceIn(tree: Tree, path: string, from: string | RegExp, to: string) {
  tree.overwrite(path, tree.readText(path).replace(from, to));
}
